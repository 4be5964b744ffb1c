"""Checks the options, and makes the dealer of their games."""

import operator
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, SupportsIndex, TypedDict

from pandemic import boards, plugins
from pandemic.engine.codes import NONE
from pandemic.engine.deal import Dealer, cards_in_game, starting_hand
from pandemic.engine.pieces import AFTER_HANDS, ONE_PER_PILE
from pandemic.engine.state import MAX_SEATS
from pandemic.fields import Field, fold
from pandemic.ruleset import KEYS, RuleSet, boxed_pieces, read_ruleset

MAX_SEED = 2**128 - 1
LEVELS = {4: "Introductory", 5: "Standard", 6: "Heroic", 7: "Legendary"}


class Options(TypedDict, total=False):
    """Every option may be left out or None."""

    players: int | None
    roles: Sequence[str | None] | None  # One for each seat. None is dealt at random.
    epidemics: int | None
    edition: int | None
    expansions: Sequence[str] | None
    challenges: Sequence[str] | None
    house_rules: Sequence[str] | None
    board: boards.BoardSource | None
    hands: str | None
    first_player: int | str | None  # A seat, or a role named in `roles`.
    pieces: Sequence[str] | None  # Users' own roles and events.
    settings: Mapping[str, Any] | None


@dataclass(frozen=True, eq=False)
class Setup:
    """Checked options. With a seed they make a game."""

    rules: RuleSet
    players: int
    epidemics: int
    first_player: int | None
    dealer: Dealer


def read_seed(seed: SupportsIndex | None) -> int:
    if seed is None:
        return secrets.randbits(128)
    number = operator.index(seed) if hasattr(seed, "__index__") else -1
    if not 0 <= number <= MAX_SEED:
        Field(seed, "seed").expected("a whole number from 0 to 2**128 - 1")
    return number


def read_setup(options: Mapping[str, Any]) -> Setup:
    """Raises ValueError, naming the option, for any that is wrong or does not go with the others."""
    if isinstance(options.get("board"), str) and options["board"] not in boards.shipped():
        return _read_setup(options)  # A file may have changed.
    key: list[Any] = [
        (name, tuple(value) if type(value) is list else value, type(value)) for name, value in options.items()
    ]
    if all(kind in (int, str, list, tuple, type(None)) for _, _, kind in key):
        try:
            return _read_usual_setup(*key)
        except TypeError:
            pass  # Something in a list is not even hashable: let the checks say what.
    return _read_setup(options)


@lru_cache(maxsize=256)
def _read_usual_setup(*key: Any) -> Setup:
    return _read_setup({name: value for name, value, _ in key})


def _read_setup(options: Mapping[str, Any]) -> Setup:
    data = Field(options)
    data.allow_keys(Options.__annotations__)
    roles = data.get("roles", []).items(MAX_SEATS)
    if len(roles) == 1:
        data["roles"].fail("name a role for each of at least 2 players")
    players = data.get("players", len(roles) or 2).integer(2, MAX_SEATS)
    if roles and len(roles) != players:
        data["roles"].fail(f"{len(roles)} roles are named for {players} players")
    epidemics = data.get("epidemics", min(LEVELS)).integer(min(LEVELS), max(LEVELS))

    always_closed = options.get("edition") == 1 and epidemics > min(LEVELS)
    chosen = {key: options.get(key) for key in KEYS}
    chosen["hands"] = data.get("hands", "closed" if always_closed else "open").value
    chosen["pieces"] = [*(field.value for field in data.get("pieces", []).items(20)), *_own_roles(roles)]
    rules = read_ruleset(Field(chosen), boards.load(data.get("board", "standard").value))
    if always_closed and rules.hands == "open":
        data["hands"].fail("the first edition has open hands only with 4 epidemics")

    seats = [NONE if field.value is None else rules.read_role(field).id for field in roles] or [NONE] * players
    for field, role in zip(roles, seats, strict=False):
        if role != NONE and seats.count(role) > 1:
            field.fail(f"only one player can be the {rules.engine.roles[role].name}")
    _check_components(data, rules, players, epidemics)
    first = _read_first_player(data.get("first_player"), rules, seats)
    dealer = Dealer(rules.engine, seats, epidemics, NONE if first is None else first)
    return Setup(rules, players, epidemics, first, dealer)


def _own_roles(roles: list[Field]) -> list[str]:
    strangers = {fold(field.text()) for field in roles if field.value is not None} - set(boxed_pieces())
    return [name for name in plugins.installed() if fold(name) in strangers] if strangers else []


def _read_first_player(field: Field, rules: RuleSet, seats: list[int]) -> int | None:
    if not isinstance(field.value, str):
        return None if field.value is None else field.integer(0, len(seats) - 1)
    role = rules.read_role(field)
    if role.id not in seats:
        field.fail(f"the {role.name} is not among the chosen roles")
    return seats.index(role.id)


def _check_components(data: Field, rules: RuleSet, players: int, epidemics: int) -> None:
    engine = rules.engine
    if len(engine.roles) < players:
        problem = f"this game has only {len(engine.roles)} roles for {players} players"
        data.get("players").fail(f"{problem}: an expansion brings more")
    for family in engine.families:
        if family.dealing == ONE_PER_PILE and not family.repeats and len(family.cards) < epidemics:
            data.get("epidemics").fail(f"there are only {len(family.cards)} {family.name} cards for {epidemics} piles")
    cards = sum(cards_in_game(f, players) for f in engine.families if f.dealing not in (ONE_PER_PILE, AFTER_HANDS))
    needed = players * starting_hand(players) + epidemics
    if cards < needed:
        data.get("board").fail(
            f"too few cards: {players} players and {epidemics} epidemics need {needed}, and this board gives {cards}"
        )
