"""`pandemic play`: a game in the terminal."""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pandemic import Game, bots
from pandemic.cli.finding import Data, is_id, read_game, saved_game
from pandemic.cli.game_options import with_game_options
from pandemic.options import Options
from pandemic.store import SavedGame, Store

if TYPE_CHECKING:
    from pandemic.cli.terminal.saving import RecordFile
    from pandemic.cli.terminal.seats import Seats

BOT_HELP = (
    f"Let a bot ({', '.join(bots.BOTS)}) play some seats, by role or counted from 0, as in Medic=NAME or 1,2=NAME. "
    "NAME alone plays every seat while you watch. A saved game keeps its bots: SEATS=none gives seats back to you."
)


@with_game_options
def play(
    name: Annotated[Path | None, typer.Argument(metavar="GAME", help="A saved game's id, or a record file.")] = None,
    *,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the game that you played last.")] = False,
    options: Options,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same options and seed give the same deal.")] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="[SEATS=]NAME", help=BOT_HELP)] = None,
    pace: Annotated[float, typer.Option(min=0, max=60, metavar="SECONDS", help="Time for each move of a bot.")] = 0.8,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the record in this new file too.")] = None,
    data: Data = None,
) -> None:
    """Play a game in the terminal.

    It is saved after every move. With piped input it reads one move a line.
    """
    from pandemic.cli.terminal import opening
    from pandemic.cli.terminal.saving import RecordFile
    from pandemic.cli.terminal.seats import Seats, read_wishes

    if name and resume:
        raise ValueError("name a game or use --resume, not both")
    if (name or resume) and (options or seed is not None):
        raise ValueError("a game that has begun keeps its options and its seed: leave them out, or start a new one")
    with closing(Store(data)) as store:
        saved = _latest(store) if resume else saved_game(name, store) if name and is_id(name) else None
        game = Game.from_record(saved.record) if saved else read_game(name) if name else Game.new(seed=seed, **options)
        seats = Seats(game, read_wishes(game, bot or [], store.bots(saved.id) if saved else {}), seed)
        file = None
        if save:
            file = RecordFile(save, opened=bool(name and not saved and save.exists() and save.samefile(name)))
            file.write(game.record())
        advice = "" if name or resume else opening.first_try_advice(game, store)
        saved = saved or store.create(game.record(), game.result)
        if bot:
            store.seat_bots(saved.id, [seats.names.get(seat) for seat in range(len(game.roles))])
        _, status = sit_down(store, saved, data, seats=seats, pace=pace, file=file, advice=advice)
    raise typer.Exit(status)


def sit_down(
    store: Store,
    saved: SavedGame,
    data: Path | None,
    *,
    seats: "Seats | None" = None,
    pace: float = 0,
    file: "RecordFile | None" = None,
    advice: str = "",
) -> tuple[Game, int]:
    """Plays until the game or the input ends. Returns the game as it then stands, and the exit status."""
    from pandemic.cli.terminal import layout, opening, piped
    from pandemic.cli.terminal.saving import StoredGame
    from pandemic.cli.terminal.seats import Seats
    from pandemic.cli.terminal.session import Session

    game = Game.from_record(saved.record)
    session = Session(game, StoredGame(store, saved), file, seats or Seats(game, {}), layout.new_console())
    opening.greet(session, advice)
    status = 0
    try:
        if sys.stdin.isatty() and sys.stdout.isatty():
            from pandemic.cli.terminal.keyboard import Keyboard

            Keyboard(session, pace).run()
        elif not piped.run(session):
            status = 1
    except EOFError:
        pass
    except KeyboardInterrupt:
        status = 130
    if session.guards_hands:
        session.look_as(None)
    session.tell(session.dashboard().compact())
    opening.part(session, ["--data", str(data)] if data else [])
    return session.game, status


def _latest(store: Store) -> SavedGame:
    for saved in store.recent(1):
        return saved
    raise ValueError("there is no unfinished game to resume")
