"""The first screen: the form for a new game, and the saved ones."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from pandemic import Game
from pandemic.options import Options, declare
from pandemic.server import describe, protocol
from pandemic.store import SavedGame, Store

BEGINNER: Options = {"roles": ["Medic", "Scientist"], "epidemics": 4, "house_rules": ["breathing-room"]}
BEGINNER_TEXT = "A gentle first game: the Medic and the Scientist, four epidemics, and the house rule Breathing room."
LISTED_GAMES = 12
SAMPLE_SEED = 12


def lobby(store: Store) -> protocol.Lobby:
    games = []
    for saved in store.recent(LISTED_GAMES) + store.recent(LISTED_GAMES, finished=True):
        with suppress(ValueError):  # Such as a game whose own pieces are no longer installed.
            games.append(_listing(saved))
    sample = Game.new(seed=SAMPLE_SEED, **BEGINNER)
    return protocol.Lobby(
        options=form(),
        beginner=BEGINNER_TEXT,
        games=games,
        sample_setup=describe.setup(sample),
        sample=describe.scene(sample, None),
    )


@lru_cache(maxsize=4 * LISTED_GAMES)
def _listing(saved: SavedGame) -> protocol.Listing:
    game = Game.from_record(saved.record)
    scene = describe.scene(game, None)
    return protocol.Listing(
        id=saved.id,
        updated=saved.updated,
        summary=describe.headline(game),
        players=scene.players,
        cures=sum(disease.cured for disease in scene.diseases),
        outbreaks=scene.outbreaks,
        result=game.result,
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
        )
        for option in declare()
    ]


def new_game(filled: dict[str, Any] | None) -> Game:
    """Takes only what the form offers, so that a request can never name a file. Raises ValueError."""
    if filled is None:
        return Game.new(**BEGINNER)
    declared = {option.name: option for option in declare()}
    options = dict(filled)
    for name, value in filled.items():
        if name not in declared:
            raise ValueError(f"There is no option {name!r}.")
        option = declared[name]
        offered = [None, *(choice.value for choice in option.choices)]
        if option.choices and any(item not in offered for item in (value if isinstance(value, list) else [value])):
            raise ValueError(f"{option.title}: that is not one of the choices.")
        if option.kind == "seed" and isinstance(value, str) and value.isdecimal():
            options[name] = int(value)
    return Game.new(**options)
