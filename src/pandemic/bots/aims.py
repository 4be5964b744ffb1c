"""Says in one line what a plan is after, from the facts of what it does."""

from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.cures import cards_to_cure, cure_cards
from pandemic.engine.decks import count_bits
from pandemic.engine.hands import HAND_LIMIT
from pandemic.engine.listener import Fact, Listener
from pandemic.engine.state import WON, State
from pandemic.engine.turn import ACTIONS, PASS, apply, play

_MOST_PARTS = 3


class _Deeds(Listener):
    def __init__(self) -> None:
        self.facts: list[Fact] = []

    def hear(self, state: State, fact: Fact) -> None:
        self.facts.append(fact)

    def of(self, kind: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind == kind]


def aim_of(start: State, line: list[int]) -> str:
    """`line` must reveal nothing before its last move."""
    state = start.copy()
    deeds = _Deeds()
    state.listener = deeds
    for move in line[:-1]:
        play(state, move, MoveList())
    if line and state.rules.verb_of(line[-1]).name != "continue":
        apply(state, line[-1])
    if state.result == WON:
        return "Win the game."
    verbs = [state.rules.verb_of(move) for move in line]
    events = _listed(list(dict.fromkeys([verb.title for verb in verbs if verb.anytime])))
    # The actions of roles and challenges go by their own titles.
    others = [verb.title.lower() for verb in verbs if verb.cost and not verb.travel and verb.id > PASS.id]
    parts = _deeds(state, deeds) + list(dict.fromkeys(others))
    if start.is_next(ACTIONS) and start.actions:
        parts = (parts + _stance(start, state, bool(parts)))[:_MOST_PARTS]
    elif start.is_next(HAND_LIMIT) and deeds.of("discarded"):
        parts.append("do without " + _listed([state.rules.card_name(fact.card) for fact in deeds.of("discarded")]))
    elif verbs and verbs[0].name == "next":
        parts = ["put the cards in the best order"]
    if events:
        return f"With {events}, {_listed(parts)}." if parts else f"Play {events}."
    sentence = _listed(parts) or (verbs[0].title if verbs else "go on")
    return sentence[0].upper() + sentence[1:] + "."


def _listed(parts: list[str]) -> str:
    return " and ".join(parts) if len(parts) < 3 else ", ".join(parts[:-1]) + " and " + parts[-1]


def _deeds(state: State, deeds: _Deeds) -> list[str]:
    rules = state.rules
    parts = [f"cure {rules.colours[fact.colour]}" for fact in deeds.of("cured")]
    parts += [f"wipe out {rules.colours[fact.colour]}" for fact in deeds.of("eradicated")]
    takers = {int(fact.card): int(fact.other) for fact in deeds.of("shared")}  # A card may be passed on.
    for taker in dict.fromkeys(takers.values()):
        cards = [rules.card_name(card) for card, last in takers.items() if last == taker]
        parts.append(f"get {_listed(cards)} to {state.who(taker)}")
    if places := list(dict.fromkeys([rules.places[fact.place] for fact in deeds.of("cubes-removed")])):
        parts.append("treat " + _listed(places))
    if sites := [rules.places[fact.place] for fact in deeds.of("station-built")]:
        parts.append(f"build {'a station' if len(sites) == 1 else 'stations'} in {_listed(sites)}")
    return parts


def _stance(start: State, state: State, busy: bool) -> list[str]:
    """Why the pawns end where they do, if a reason shows."""
    rules = state.rules
    moved = [seat for seat in range(state.players) if state.pawn(seat) != start.pawn(seat)]
    for seat in [int(state.turn), *moved]:
        here = state.pawn(seat)
        doing = "wait" if seat == state.turn else f"have {state.who(seat)} wait"
        holder = state.holder(here) if here < rules.city_count else NONE
        if holder != NONE and holder != seat and _collects(state, seat, rules.colour_of[here]):
            return [f"{doing} in {rules.places[here]} for {state.who(holder)}'s card"]
        if holder == seat:
            for other in range(state.players):
                if other != seat and _collects(state, other, rules.colour_of[here]):
                    return [f"{doing} in {rules.places[here]} with its card for {state.who(other)}"]
    for colour in range(rules.city_colours):
        has_cure = count_bits(cure_cards(state, state.turn, colour)) >= cards_to_cure(state, state.turn, colour)
        if has_cure and not state.is_cured(colour):
            return [f"get ready to cure {rules.colours[colour]}"]
    if busy:
        return []
    trips = [
        f"{'go' if seat == state.turn else 'bring ' + state.who(seat)} to {rules.places[state.pawn(seat)]}"
        for seat in moved
    ]
    return trips or [f"stay in {rules.places[state.pawn(state.turn)]}"]


def _collects(state: State, seat: int, colour: int) -> bool:
    """Whether no other player is nearer to this cure."""
    needs = [
        cards_to_cure(state, other, colour) - count_bits(cure_cards(state, other, colour))
        for other in range(state.players)
    ]
    has_some = cure_cards(state, seat, colour) != 0
    return has_some and not state.is_cured(colour) and needs[seat] == min(needs)
