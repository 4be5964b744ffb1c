"""Turns what people can see on a cardboard table into a view, working out what they know of the decks."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pandemic import Game
from pandemic.engine import codes
from pandemic.engine.pieces import ONE_PER_PILE

Piles = list[dict[str, Any]]
# Why the deck cannot be cut into its piles: it is larger than at the start, or too large or too small for the
# epidemics drawn, or the other cards that come one to a pile do not add up.
Misfit = Literal["undealt", "large", "small", "others"]


@dataclass
class Sketch:
    """The public part of a position, between two actions."""

    facts: Mapping[str, Any]  # Keys of a position, such as `players`, `cubes` and the discard piles.
    infection_removed: Sequence[str] = field(default_factory=list)
    deck_size: int | None = None  # The Player deck as counted, for those who do not list every discard.


class Completed(NamedTuple):
    view: dict[str, Any]
    game: Game  # One that agrees with the view.
    guessed: int  # How many discards were made up to reach the counted size of the deck.
    misfit: Misfit | None  # With one, the hidden cards may be anywhere in the deck.


def complete(fresh: Game, sketch: Sketch) -> Completed:
    """`fresh` is any new deal with the table's options. Raises ValueError if the sketch is impossible."""
    start, facts = fresh.view(), sketch.facts
    seen = _cards_in_sight(facts)
    hidden = _hidden_cards(fresh, seen, facts.get("epidemics_drawn", 0))
    size = sum(hidden.values()) if sketch.deck_size is None else sketch.deck_size
    piles = _piles_left(start["player_piles"], size)
    if sketch.deck_size is not None:  # Then the cards that have left with the piles above need no listing.
        hidden |= {name: min(hidden[name], len(piles)) for name in _pile_families(fresh) if name != "epidemic"}
    guessed = _guess_discards(fresh, seen, facts.get("cured", []), sum(hidden.values()), size)
    hidden["city"] -= len(guessed)
    known = _with_dues(piles, {name: hidden[name] for name in _pile_families(fresh)})
    view = {
        **facts,
        "rules": start["rules"] | {"hands": "open"},
        "player_discard": [*guessed, *facts.get("player_discard", [])],
        "hidden_cards": hidden,
        "player_piles": known,
        "infection_removed": [*sketch.infection_removed, *_infection_cards_on_show(fresh, facts)],
    }
    game = Game.from_view(view)
    return Completed(game.view(), game, len(guessed), None if known or not size else _misfit(piles, hidden["epidemic"]))


def _misfit(piles: list[int], epidemics_left: int) -> Misfit:
    if not piles:
        return "undealt"
    return "small" if epidemics_left > len(piles) else "large" if epidemics_left < len(piles) - 1 else "others"


def _cards_in_sight(facts: Mapping[str, Any]) -> set[str]:
    held = [card for player in facts["players"] for card in (*player.get("hand", []), player.get("stored"))]
    face_up = [entry["card"] for entry in facts.get("face_up", [])]
    return {*held, *face_up, *facts.get("player_discard", []), *facts.get("removed", [])}


def _pile_families(fresh: Game) -> list[str]:
    return [family.name for family in fresh.rules.engine.families if family.dealing == ONE_PER_PILE]


def _hidden_cards(fresh: Game, seen: set[str], epidemics_drawn: int) -> dict[str, int]:
    """How many cards of each family are still in the deck."""
    rules, start = fresh.rules.engine, fresh.position()
    cards = start["player_deck"] + [card for player in start["players"] for card in player["hand"]]
    hidden = {}
    for family in rules.families:
        names = {rules.card_name(card) for card in family.cards}
        in_game = sum(card in names for card in cards)
        gone = epidemics_drawn if family.name == "epidemic" else len(names & seen)
        if gone > in_game:
            raise ValueError(f"This game has only {in_game} {family.name} cards, and {gone} are accounted for")
        hidden[family.name] = in_game - gone
    return hidden


def _piles_left(piles: Piles, size: int) -> list[int]:
    """The sizes of the piles that the deck's last cards belong to, from the top."""
    left: list[int] = []
    for pile in reversed(piles):
        if (rest := size - sum(left)) > 0:
            left.insert(0, min(pile["size"], rest))
    return left if sum(left) == size else []


def _with_dues(sizes: list[int], hidden: dict[str, int]) -> Piles:
    """Each lower pile still holds its card of each family, and the top one may. Empty if the counts disagree."""
    on_top = [name for name, count in hidden.items() if count == len(sizes)]
    if not sizes or len(on_top) > sizes[0] or any(len(sizes) - count not in (0, 1) for count in hidden.values()):
        return []
    return [{"size": size, "holds": list(hidden) if depth else on_top} for depth, size in enumerate(sizes)]


def _guess_discards(fresh: Game, seen: set[str], cured: Sequence[str], unseen: int, size: int) -> list[str]:
    """First the cards that the cures must have taken, then any, always the same ones for the same sketch."""
    cities = [place for place in fresh.board.places if place.is_city and place.name not in seen]
    if size > unseen:
        raise ValueError(f"The Player deck can have at most {unseen} cards: all others are listed elsewhere")
    if unseen - size > len(cities):
        raise ValueError(f"The Player deck has at least {unseen - len(cities)} cards, unless you list more discards")
    random.Random(0).shuffle(cities)
    spent = []
    for colour in cured:
        listed = sum(place.disease == colour and place.name in seen for place in fresh.board.places)
        spent += [city for city in cities if city.disease == colour][: max(0, fresh.board.cards_to_cure - listed)]
    return [city.name for city in dict.fromkeys([*spent, *cities])][: unseen - size]


def _infection_cards_on_show(fresh: Game, facts: Mapping[str, Any]) -> list[str]:
    """Such as Patient Zero's, which is in no pile."""
    slots = [slot for slot in fresh.rules.engine.slots if slot.holds == codes.INFECTION_CARD]
    return [facts[slot.key] for slot in slots if facts.get(slot.key)]
