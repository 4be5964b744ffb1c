"""The draw step: Player cards, and those among them that are resolved at once, such as Epidemics."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import CARD, NONE, PLACE, MoveList, first_of, second_of
from pandemic.engine.cubes import BY_EPIDEMIC, FULL, end_game, infect
from pandemic.engine.decks import intensify, take_bottom_city, take_player_card
from pandemic.engine.events import Window, list_event, offer_continue
from pandemic.engine.pieces import Card
from pandemic.engine.state import DRAWN, INFECTION_DISCARD, LOST_CARDS, PLAYER_DECK, PLAYER_DISCARD, State
from pandemic.engine.verbs import Step, Verb


def cards_to_draw(state: State) -> i64:
    count: i64 = 2
    for piece in state.rules.hooks.cards_to_draw:
        if state.in_force(piece):
            count = piece.cards_to_draw(state, count)
    return count


def draw_cards(state: State, count: i64) -> None:
    if state.size(PLAYER_DECK) < count:
        end_game(state, LOST_CARDS, "There are too few Player cards left to draw. Time has run out.")
        return
    for _drawn in range(count):
        card = take_player_card(state)
        if state.rules.family_of[card].held:
            state.add_to_hand(state.turn, card)
            state.tell("drew", "{seat} draws {card}.", state.turn, card=card)
        else:
            state.push(DRAWN, card)
            state.tell("turned-up", "{seat} draws {card}!", state.turn, card=card)


class Draw(Step):
    name = "draw"

    def run(self, state: State, task: i64) -> None:
        draw_cards(state, cards_to_draw(state))
        if state.size(DRAWN):
            state.schedule(RESOLVE_DRAWN.task())


def _most_urgent(state: State) -> i64:
    """Of the drawn cards with the lowest rank, the one that lay on top."""
    families = state.rules.family_of
    urgent = state.at(DRAWN, 0)
    for index in range(1, state.size(DRAWN)):
        if families[state.at(DRAWN, index)].rank < families[urgent].rank:
            urgent = state.at(DRAWN, index)
    return urgent


def _resolve(state: State, card: i64) -> None:
    state.schedule(BETWEEN_CARDS.task(NONE, card))
    state.rules.cards[card].resolve(state)


class ResolveFirst(Verb):
    name = "resolve"
    title = "Resolve first"
    text = "Choose which of the cards drawn together takes effect first."
    arguments: tuple[str, ...] = (CARD,)
    label = "Resolve {0} first"
    phase = "order"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        _resolve(state, first_of(move))


class ResolveDrawn(Step):
    name = "resolve-drawn"
    phase = "order"
    prompt = "Choose which card takes effect first, or continue to take them as they lay."

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        if state.size(DRAWN) < 2:
            return
        family = state.rules.family_of[_most_urgent(state)]
        for index in range(state.size(DRAWN)):
            if family.player_orders and state.rules.family_of[state.at(DRAWN, index)] is family:
                moves.add(RESOLVE_FIRST.move(state.turn, state.at(DRAWN, index)))
        if moves.size > 1:
            offer_continue(state, moves, False)
        else:
            moves.clear()

    def run(self, state: State, task: i64) -> None:
        if state.size(DRAWN):
            _resolve(state, _most_urgent(state))


class BetweenCards(Window):
    """Its argument is the card just resolved."""

    name = "between-cards"
    prompt = "Another drawn card is still to be resolved. Events may be played first."
    arguments: tuple[str, ...] = (CARD,)

    def phase_now(self, state: State) -> str:
        return "epidemic" if state.rules.family_of[first_of(state.next_task())] is state.rules.epidemics else "drawn"

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        if state.size(DRAWN):
            super().list_moves(state, task, moves)

    def run(self, state: State, task: i64) -> None:
        if state.size(DRAWN):
            state.schedule(RESOLVE_DRAWN.task())


def advance_rate(state: State) -> None:
    state.rate_marker = min(state.rate_marker + 1, i64(len(state.rules.rates) - 1))
    sentence = "The infection rate marker moves on: the rate is {count}."
    state.tell("rate", sentence, count=state.rules.rates[state.rate_marker])


class Epidemic(Card):
    name = "Epidemic"
    text = (
        "The infection rate marker moves on, the city at the bottom of the Infection deck is filled with cubes, "
        "and the Infection discard pile is shuffled back on top of the deck."
    )

    def resolve(self, state: State) -> None:
        state.epidemics += 1
        place = take_bottom_city(state)
        if place != NONE:
            colour = state.rules.colour_of[place]
            state.tell("epidemic", "Epidemic in {place}!", place=place, colour=colour, card=self.id)
        advance_rate(state)
        if place != NONE:
            state.push(INFECTION_DISCARD, place)
            infect(state, place, state.rules.colour_of[place], FULL, BY_EPIDEMIC)
        state.schedule(INTENSIFY.task(NONE, self.id, place))

    def before_intensify(self, state: State) -> None:
        pass

    def put_away(self, state: State) -> None:
        if state.rules.discards_epidemics:
            state.push(PLAYER_DISCARD, self.id)


class Intensify(Step):
    """Its arguments are the Epidemic card and the city that it struck."""

    name = "intensify"
    phase = "intensify"
    prompt = "The Infection discard pile is about to be shuffled back onto the deck."
    arguments: tuple[str, ...] = (CARD, PLACE)
    optional_arguments = 1
    always_next = True

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        for event in state.rules.event_cards:
            if event.inside_epidemic:
                list_event(state, event, moves)
        offer_continue(state, moves, True)

    def run(self, state: State, task: i64) -> None:
        card = state.rules.cards[first_of(task)]
        assert isinstance(card, Epidemic)
        card.before_intensify(state)
        if state.result:
            return
        intensify(state)
        state.remove(DRAWN, card.id)
        card.put_away(state)
        for piece in state.rules.hooks.after_epidemic:
            if state.in_force(piece) and second_of(task) != NONE:
                piece.after_epidemic(state, second_of(task))

    def is_possible(self, state: State, task: i64) -> bool:
        card = first_of(task)
        return state.has(DRAWN, card) and state.rules.family_of[card] is state.rules.epidemics


DRAW: Final = Draw()
RESOLVE_FIRST: Final = ResolveFirst()
RESOLVE_DRAWN: Final = ResolveDrawn()
BETWEEN_CARDS: Final = BetweenCards()
INTENSIFY: Final = Intensify()
