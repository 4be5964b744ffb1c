"""The first screen: the form for a new game, and the saved ones."""

from contextlib import suppress
from functools import lru_cache

from fastapi import APIRouter, Request
from pydantic import Field

from pandemic import Game, bots
from pandemic.server import describe, scenes
from pandemic.server.api import form
from pandemic.server.api.access import AllTables, AnyVisitor
from pandemic.server.scenes import Model
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import HOST
from pandemic.server.tables.registry import Tables
from pandemic.server.visitors import Visitor
from pandemic.store import SavedGame, Store, UnknownGame

router = APIRouter()

LISTED_GAMES = 12
SAMPLE_SEED = 12


class Listing(Model):
    id: str
    updated: float
    summary: str
    players: list[scenes.Player]
    cures: int
    outbreaks: int
    result: str | None
    names: list[str] = Field(description="The other people at the table.")
    hosted: bool = Field(description="The viewer may delete it. Others can only leave it.")
    your_turn: bool


class Lobby(Model):
    options: list[form.Option]
    beginner: str
    games: list[Listing]
    more_for_owner: bool = Field(description="A private server has games which only the owner's link would show.")
    sample_setup: scenes.Setup
    sample: scenes.Scene
    bots: list[str]


@router.get("/lobby")
async def read_lobby(tables: AllTables, visitor: AnyVisitor, request: Request) -> Lobby:
    games = []
    theirs = _latest(tables.store, visitor.scope)
    for game_id in theirs:
        with suppress(ValueError, UnknownGame):  # Its own pieces are no longer installed, or it was just deleted.
            games.append(_listing(tables, visitor, tables.store.load(game_id)))
    sample = Game.new(seed=SAMPLE_SEED, **form.BEGINNER)
    return Lobby(
        options=form.declared(),
        beginner=form.BEGINNER_TEXT,
        games=games,
        more_for_owner=not request.app.state.site.shared and set(theirs) != set(_latest(tables.store, None)),
        sample_setup=describe.setup(sample),
        sample=describe.scene(sample, None),
        bots=list(bots.BOTS),
    )


def _latest(store: Store, scope: str | None) -> list[str]:
    return store.recent_ids(LISTED_GAMES, visitor=scope) + store.recent_ids(LISTED_GAMES, finished=True, visitor=scope)


@lru_cache(maxsize=4 * LISTED_GAMES)
def _glance(saved: SavedGame) -> tuple[str, scenes.Scene]:
    game = Game.from_record(saved.record)
    return describe.headline(game), describe.scene(game, None)


def _listing(tables: Tables, visitor: Visitor, saved: SavedGame) -> Listing:
    headline, scene = _glance(saved)
    member, party = tables.member(saved.id, visitor), Ledger(tables.store, saved.id).party()
    names = [name for other, name in party.names.items() if other != member] if party else []
    return Listing(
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
