"""Why a move is illegal, in the player's words. None of this runs for a legal move."""

from pandemic.engine.codes import CARDS, NONE, MoveList
from pandemic.engine.events import CONTINUE, PlayEvent, list_events
from pandemic.engine.state import State
from pandemic.engine.turn import awaited, phase
from pandemic.engine.verbs import Verb
from pandemic.errors import IllegalMove


def refuse_if_not_awaited(state: State, legal: MoveList, seat: int) -> None:
    """Whom the game waits for is public. Which moves they have is not."""
    seats = awaited(state, legal)
    if seat not in seats:
        if state.turn in seats:
            raise IllegalMove(f"It is {state.who(state.turn)}'s turn")
        raise IllegalMove(f"That is for {state.who(min(seats))} to decide")


def explain(state: State, verb: Verb, values: list[int], seat: int, owners: list[int]) -> str:
    """`seat` tried the move, or the team if it is NONE. `owners` are those of them who can use the verb now."""
    if isinstance(verb, PlayEvent):
        reason = _why_no_event(state, verb, values, seat, owners)
    else:
        reason = _why_no_move(state, verb, values, seat, owners)
    return reason[0].upper() + reason[1:]


def _why_no_event(state: State, verb: PlayEvent, values: list[int], seat: int, owners: list[int]) -> str:
    holder = state.holder(verb.event.id)
    if seat not in (NONE, holder):
        return f"{state.who(seat)} does not hold {verb.title}"
    if holder == NONE:
        return f"Nobody holds {verb.title}"
    in_a_window = MoveList()
    list_events(state, in_a_window)
    if not owners and in_a_window.has_verb(verb.id):
        return f"{verb.title} cannot be played at this moment. {_prompt(state)}"
    return _own_reason(state, verb, values, holder) or f"{verb.title} cannot be played like that now: {verb.text}"


def _why_no_move(state: State, verb: Verb, values: list[int], seat: int, owners: list[int]) -> str:
    if verb is CONTINUE:
        return f"You cannot continue yet. {'Take an action, or pass.' if phase(state) == 'actions' else _prompt(state)}"
    if not owners and verb.phase and verb.phase != phase(state):
        return f"This is no time for '{verb.name}'. {_prompt(state)}"
    owner = owners[0] if owners else state.turn if seat == NONE else seat
    roles = [role for role in state.rules.roles if any(verb is own for own in role.verbs)]
    if roles and not owners:
        role = state.role(owner)
        if role not in roles:
            return f"Only the {roles[0].name} can do that, on their own turn"
        if not state.in_force(role):
            return f"The {role.name} has no role ability at present"
    if verb.anytime and not owners and seat != NONE and state.rules.closed_hands:
        return f"That is not possible now. {verb.text}"  # The verb's own reason may speak of another hand.
    hint = verb.text if owners or verb.phase or verb.anytime else _prompt(state)
    return _own_reason(state, verb, values, owner) or f"That is not possible now. {hint}"


def _own_reason(state: State, verb: Verb, values: list[int], seat: int) -> str:
    required = len(verb.arguments) - verb.optional_arguments - (CARDS in verb.arguments)
    return verb.why_not(state, verb.tidy(verb.move(seat, *values))) if len(values) >= required else ""


def _prompt(state: State) -> str:
    return state.rules.step_of(state.next_task()).prompt_now(state)
