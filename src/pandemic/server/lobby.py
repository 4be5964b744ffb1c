"""The first screen: the form for a new game, and the saved ones."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pandemic import Game, bots, difficulty, plugins
from pandemic.options import LEVELS, Options, Setup, declare, pool, read_seed, read_setup
from pandemic.server import describe, protocol
from pandemic.server.ledger import Ledger
from pandemic.server.party import HOST
from pandemic.server.tables import Tables
from pandemic.server.visitors import Visitor
from pandemic.store import SavedGame

BEGINNER: Options = {"roles": ["Medic", "Scientist"], "epidemics": 4, "house_rules": ["breathing-room"]}
BEGINNER_TEXT = "A gentle first game: the Medic and the Scientist, four epidemics, and the house rule Breathing room."
LISTED_GAMES = 12
SAMPLE_SEED = 12
MINOR_OPTIONS = ("edition", "hands", "first_player", "seed")
HELPFUL_CHALLENGES = ("quarantines",)


def lobby(tables: Tables, visitor: Visitor) -> protocol.Lobby:
    games = []
    for saved in tables.recent(visitor, LISTED_GAMES) + tables.recent(visitor, LISTED_GAMES, finished=True):
        with suppress(ValueError):  # Such as a game whose own pieces are no longer installed.
            games.append(_listing(tables, visitor, saved))
    sample = Game.new(seed=SAMPLE_SEED, **BEGINNER)
    return protocol.Lobby(
        options=form(),
        beginner=BEGINNER_TEXT,
        games=games,
        sample_setup=describe.setup(sample),
        sample=describe.scene(sample, None),
        bots=list(bots.BOTS),
    )


@lru_cache(maxsize=4 * LISTED_GAMES)
def _glance(saved: SavedGame) -> tuple[str, protocol.Scene]:
    game = Game.from_record(saved.record)
    return describe.headline(game), describe.scene(game, None)


def _listing(tables: Tables, visitor: Visitor, saved: SavedGame) -> protocol.Listing:
    headline, scene = _glance(saved)
    member, party = tables.member(saved.id, visitor), Ledger(tables.store, saved.id).party()
    names = [name for other, name in party.names.items() if other != member] if party else []
    return protocol.Listing(
        id=saved.id,
        updated=saved.updated,
        summary=headline,
        players=scene.players,
        cures=sum(disease.cured for disease in scene.diseases),
        outbreaks=scene.outbreaks,
        result=scene.result,
        names=names,
        hosted=member == HOST,
        your_turn=bool(party and names and not scene.result and party.member_at(scene.decider) == member),
    )


def form() -> list[protocol.Option]:
    return [
        protocol.Option(
            name=option.name,
            label=option.title,
            text=option.text,
            kind=option.kind,
            choices=[protocol.Choice(value=c.value, label=c.title, text=c.text) for c in option.choices],
            default=option.default,
            counts_seats=option.name == "players",
            takes_file=option.name == "board",
            minor=option.name in MINOR_OPTIONS,
        )
        for option in declare()
    ]


def new_game(filled: dict[str, Any] | None) -> Game:
    """Raises ValueError."""
    return Game.new(**(BEGINNER if filled is None else _offered(filled)))


def _offered(filled: dict[str, Any]) -> dict[str, Any]:
    """Takes only what the form offers, so that a request can never name a file."""
    declared = {option.name: option for option in declare()}
    options = dict(filled)
    for name, value in filled.items():
        if name not in declared:
            raise ValueError(f"There is no option {name!r}.")
        if name == "board" and isinstance(value, dict):
            continue
        option = declared[name]
        offered = [None, *(choice.value for choice in option.choices)]
        if option.choices and any(item not in offered for item in (value if isinstance(value, list) else [value])):
            raise ValueError(f"{option.title}: that is not one of the choices.")
        if option.kind == "seed" and isinstance(value, str) and value.isdecimal():
            options[name] = int(value)
    return options


def judge(draft: protocol.Draft) -> protocol.Verdict:
    roles = None
    try:
        options = _offered(draft.options)
        seed = options.pop("seed", None)
        roles = [*pool(options), *plugins.installed()]  # To name one's own role is to bring it in.
        setup = read_setup(options)
        read_seed(seed)
    except ValueError as error:
        return protocol.Verdict(problem=_in_the_forms_words(str(error)), roles=roles, advice=None, difficulty=None)
    untried = [name for name in setup.rules.challenges if name not in (*draft.familiar, *HELPFUL_CHALLENGES)]
    advice = _gentler(setup.epidemics) if untried else None
    return protocol.Verdict(problem=None, roles=roles, advice=advice, difficulty=_difficulty(setup))


def _difficulty(setup: Setup) -> protocol.Difficulty | None:
    model = difficulty.shipped()
    chance = model.chance(setup)
    return None if chance is None else protocol.Difficulty(bot=model.bot, chance=chance)


def _gentler(epidemics: int) -> protocol.Advice | None:
    fewer = epidemics - 1
    if fewer not in LEVELS:
        return None
    text = "A challenge that is new to you is best tried with one epidemic fewer."
    return protocol.Advice(text=text, label=f"Play with {fewer} epidemics", option="epidemics", value=fewer)


def _in_the_forms_words(problem: str) -> str:
    """Turns "roles[1]: ..." into "Roles: ...", and "superbug" into "Superbug"."""
    for option in declare():
        problem = re.sub(rf"^{option.name}(\[\d+\])?:", f"{option.title}:", problem)
        if option.kind == "many" and option.name != "pieces":
            for choice in option.choices:
                problem = re.sub(rf"\b{choice.value}\b", choice.title, problem)
    return problem
