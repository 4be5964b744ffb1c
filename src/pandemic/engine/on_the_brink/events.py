"""Commercial Travel Ban, New Assignment and Re-examined Research."""

from mypy_extensions import i64

from pandemic.engine.codes import CARD, NONE, ROLE, SEAT, MoveList, first_of, second_of
from pandemic.engine.events import Event, RoundLongEvent
from pandemic.engine.hands import check_hand_limit, recover
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import PLAYER_DISCARD, State
from pandemic.engine.turn import ACTIONS


class CommercialTravelBan(RoundLongEvent):
    name = "Commercial Travel Ban"
    text = "The infection rate is 1 until the current player's next turn."

    def infection_rate(self, state: State, rate: i64) -> i64:
        return 1


class NewAssignment(Event):
    name = "New Assignment"
    text = "One player swaps their role for any that nobody has."
    arguments: tuple[str, ...] = (SEAT, ROLE)
    label = "The {0} becomes the {1}"

    def install(self, rules: Rules) -> None:
        self.extra = rules.add_slot(Slot("extra_actions", most=4, each_turn=True))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for role in state.rules.roles:
            if state.seat_with(role) == NONE:
                moves.add_run(self.move(seat, 0, role.id), state.players)

    def play(self, state: State, move: i64) -> None:
        seat = first_of(move)
        old = state.role(seat)
        new = state.rules.roles[second_of(move)]
        working = state.in_force(old)  # What keeps a player from using one role keeps them from using the next.
        state.tell("role-changed", "{seat} becomes the {name}.", seat, name=new.name)
        old.on_leaving(state, seat)
        state.switch_off(old)
        state.set_role(seat, new)
        if working:
            if seat == state.turn and state.is_scheduled(ACTIONS):
                self._raise_actions(state, old.actions_per_turn, new.actions_per_turn)
            new.on_arrival(state, seat)
        else:
            state.switch_off(new)
        if new.cards_in_hand < old.cards_in_hand:
            check_hand_limit(state, seat)

    def _raise_actions(self, state: State, old: i64, new: i64) -> None:
        """The turn has as many actions as the best of the roles that the player has had in it."""
        had = max(old - 4, self.extra.get(state))
        has = max(new - 4, had)
        state.actions += has - had
        self.extra.set(state, has)

    def why_not(self, state: State, move: i64) -> str:
        return f"Somebody already is the {state.rules.roles[second_of(move)].name}"


class ReexaminedResearch(Event):
    name = "Re-examined Research"
    text = "One player takes any City card from the discard pile."
    arguments: tuple[str, ...] = (SEAT, CARD)
    label = "The {0} takes {1} from the discard pile"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(PLAYER_DISCARD)):
            if state.at(PLAYER_DISCARD, index) < state.rules.city_count:
                moves.add_run(self.move(seat, 0, state.at(PLAYER_DISCARD, index)), state.players)

    def play(self, state: State, move: i64) -> None:
        recover(state, first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return f"{state.rules.card_name(second_of(move))} is not a City card in the discard pile"
