"""Times every feature on the smallest game and the largest, and prints a Markdown table.

python benchmarks/features.py [--seed S] [--only TEXT]

The deals are fresh unless a seed is given. Each figure is CPU time, which other work on the machine disturbs least.
"""

import argparse
import io
import os
import pickle
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import count, cycle
from pathlib import Path
from statistics import median

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.plain_text import PlainTextOutput
from rich.console import Console

from pandemic import Game, bots, odds
from pandemic.cli.terminal import commands
from pandemic.cli.terminal.completion import MoveCompleter
from pandemic.cli.terminal.keyboard import Keyboard
from pandemic.cli.terminal.saving import StoredGame
from pandemic.cli.terminal.seats import Seats
from pandemic.cli.terminal.session import Session
from pandemic.coach import hints, review
from pandemic.envs import TeamEnv, TeamVectorEnv, aec_env
from pandemic.lab import OwnBot, compare, simulate
from pandemic.lab.report import Figures, render
from pandemic.ruleset import KINDS
from pandemic.store import Store

EVERY_OPTION = {kind: [each.name for each in modules() if each.name != "mutation"] for kind, modules in KINDS.items()}
SIZES = {
    "Smallest game": {"players": 2, "board": "quick-world"},
    "Largest game": {"players": 6, "board": "wide-world", **EVERY_OPTION},  # Mutation excludes the Superbug.
}
FLAGS = {"expansions": "expansion", "challenges": "challenge", "house_rules": "house-rule"}
SECONDS = 0.15  # Each job is repeated for at least so long,
LEAST_RUNS = 3  # and so many times, unless that would take longer than
MOST_SECONDS = 1.5
GAMES = 3  # Played by the quick bot, to give the moments at which the features are tried.

Job = tuple[str, Callable[[], object]] | tuple[str, Callable[[], object], int]  # With the units that one call does.


class Dicer(OwnBot):
    def choose(self, game):
        return self.random.choice(game.legal_moves())


class Bench:
    """The games of one size. Every call of a job takes the next deal or the next moment."""

    def __init__(self, options: dict, seed: int, folder: Path) -> None:
        self.options = options
        self.flags = [f"--{FLAGS.get(k, k)}={','.join(v) if k in FLAGS else v}" for k, v in options.items()]
        self.seeds = count(seed, 100_000)
        self.folder = folder
        folder.mkdir()

    def deal(self) -> Game:
        return Game.new(seed=next(self.seeds), **self.options)

    @cached_property
    def games(self) -> list[Game]:
        return [play_out(self.deal(), bots.load("quick", 0).choose) for _ in range(GAMES)]

    @cached_property
    def turns(self) -> list[Game]:
        """The start of every turn, in no order."""
        moments = [game.after(moves) for game in self.games for moves in range(game.move_count)]
        starts = {(m.seed, m.summary().turn_number): m for m in reversed(moments) if m.phase == "actions"}
        return random.Random(0).sample(list(starts.values()), len(starts))


def play_out(game: Game, choose: Callable[[Game], object]) -> Game:
    while game.result is None:
        game.play(choose(game))
    return game


def each(things: list, use: Callable) -> Callable[[], object]:
    turn = cycle(things)
    return lambda: use(next(turn))


def library(bench: Bench) -> Iterator[Job]:
    turns, games, options, seeds = bench.turns, bench.games, bench.options, bench.seeds
    yield "Deal a game", bench.deal
    yield "A random game", lambda: play_out(bench.deal(), lambda game: random.choice(game.legal_moves()))
    yield "Copy a game", each(turns, Game.copy)
    yield "Write every legal move", each(turns, lambda game: list(map(str, game.legal_moves())))
    typed = [(game, str(game.legal_moves()[0])) for game in turns]
    yield "Read, play and undo a move", each(typed, lambda pair: play_and_undo(*pair))
    yield "Write and read a position", each(turns, lambda game: Game.from_position(game.position()))
    yield "Write and read a view", each(turns, lambda game: Game.from_view(game.view(0), 1))
    yield "Write and replay a whole record", each(games, lambda game: Game.from_record(game.record()))
    yield "Pickle and unpickle a whole game", each(games, lambda game: pickle.loads(pickle.dumps(game)))
    yield "A whole game's log", each(games, lambda game: game.log)
    yield "`summary`", each(turns, Game.summary)
    yield "`odds.risks`", each(turns, odds.risks)
    for name in ("quick", "champion"):
        yield f"`{name}` plans a turn", each(turns, lambda game, name=name: bots.load(name, 0).choose(game))
    yield "A hint", each(turns, hints.hint)
    yield "A review", each(games, review.review)
    rows = bench.folder / "library.csv"
    yield "`simulate`, a random game", lambda: simulate("random", 2000, seed=next(seeds), **options), 2000
    yield "The same, with its row", lambda: simulate("random", 2000, seed=next(seeds), out=rows, **options), 2000
    yield "The same, by a bot in Python", lambda: simulate("__main__:Dicer", 100, seed=next(seeds), **options), 100
    yield "The same, by `quick`", lambda: simulate("quick", 2, seed=next(seeds), **options), 2
    yield "`compare`, a random deal", lambda: compare("random", "random", 1000, seed=next(seeds), **options), 1000
    simulate("random", 10_000, out=rows, **options)
    yield "A report, for each of 10,000 rows", lambda: render(Figures([rows])), 10_000


def play_and_undo(game: Game, move: str) -> None:
    game = game.copy()
    game.play(move)
    if game.can_undo:
        game.undo()


def command(bench: Bench) -> Iterator[Job]:
    """Bytecode is cached, as it is after a first run."""
    folders = {"PANDEMIC_DATA": str(bench.folder / "data"), "PYTHONPYCACHEPREFIX": str(bench.folder.parent / "cache")}
    environment = os.environ | folders | {"PYTHONDONTWRITEBYTECODE": ""}

    def run(*words: object) -> Callable[[], object]:
        line = [sys.executable, "-m", "pandemic.cli", *map(str, words)]
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        return lambda: subprocess.run(line, cwd=bench.folder, env=environment, check=True, **quiet)

    (bench.folder / "game.txt").write_text(bench.games[0].record(), encoding="utf-8")
    deals = [*bench.flags, "--seed", next(bench.seeds)]
    run("play")()
    yield "`--help`", run("--help")
    yield "`play`, to the first board", run("play", *deals)
    yield "`play --bot quick`, a whole game", run("play", "--bot", "quick", *deals)
    yield "`games`", run("games")
    yield "`replay`", run("replay", "game.txt")
    yield "`analyse`", run("analyse", "game.txt")
    yield "`simulate`, 1,000 random games", run("simulate", "--out", "rows.csv", *deals)
    yield "`compare`, 1,000 random deals", run("compare", "random", "random", *deals)
    simulate("random", 1000, out=bench.folder / "rows.csv", **bench.options)
    yield "`report` on 1,000 games", run("report", "rows.csv")
    if not bench.options.get("challenges"):  # These bring games of their own.
        yield "`puzzle`, to the first board", run("puzzle", random.randint(1, 120))
        yield "`daily`, with the champion's game", run("daily", f"{random.randint(2030, 2999)}-01-01")


def terminal(bench: Bench) -> Iterator[Job]:
    """A typed line's time runs until the next prompt is drawn, with its board and its odds, at 120x40."""
    store = Store(bench.folder / "terminal")

    def sit(game: Game) -> Session:
        console = Console(file=io.StringIO(), width=120, height=40, force_terminal=True, markup=False)
        return Session(game, StoredGame(store, store.create(game.record())), None, Seats(game, {}), console)

    def enter(session: Session, line: str) -> None:
        with create_pipe_input() as keys, create_app_session(keys, PlainTextOutput(io.StringIO())):
            commands.obey(session, line)
            keys.send_text("quit\r")
            Keyboard(session, pace=0).run()
        session.leaving = False

    def move(game: Game) -> None:
        enter(sit(game), str(game.legal_moves()[0]))

    yield "Open a game, and make a move", each(bench.turns, move)
    sessions = [sit(game) for game in bench.turns[:8]]
    for session in sessions:
        enter(session, "effects")
    for line in ("moves", "board", "odds", "log", "help cards"):
        yield f"`{line}`", each(sessions, lambda session, line=line: enter(session, line))
    completers = list(map(MoveCompleter, sessions))
    city = bench.turns[0].board.places[-1].name
    for typed in ("d", "drive x", f"go {city}"):
        name = f"A key's preview: `{typed.replace(city, 'CITY')}`"
        yield name, each(completers, lambda completer, typed=typed: completer.preview(typed))
    yield "Tab", each(completers, lambda completer: completer.offers("d"))


def environment(bench: Bench) -> Iterator[Job]:
    """Each step includes the choice of a random action."""
    team, seats, vector = TeamEnv(**bench.options), aec_env(**bench.options), TeamVectorEnv(256, **bench.options)
    for env in (team, seats, vector):
        env.reset(seed=next(bench.seeds))

    def step_team() -> None:
        if team.step(random.choice(team.action_masks().nonzero()[0]))[2]:
            team.reset()

    def step_seat() -> None:
        seen, _, over, _, _ = seats.last()
        seats.reset() if over else seats.step(random.choice(seen["action_mask"].nonzero()[0]))

    yield "Make a `TeamEnv`", lambda: TeamEnv(**bench.options)
    yield "`TeamEnv.reset`", team.reset
    yield "`TeamEnv.step`", step_team
    yield "A step of `aec_env`", step_seat
    yield "A step of one of 256 games", lambda: vector.step(vector.random_actions()), 256


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def measure(job: Callable[[], object], units: int = 1) -> float:
    """The median over batches, which are long enough that the clock's own cost is lost in them."""
    times, calls, spent = [], 1, 0.0
    while spent < SECONDS or (len(times) < LEAST_RUNS and spent < MOST_SECONDS):
        started = cpu_seconds()
        for _ in range(calls):
            job()
        took = cpu_seconds() - started
        spent += took
        if took < SECONDS / 50:
            calls *= 4
        else:
            times.append(took / calls / units)
    return median(times)


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{float(f'{seconds * scale:.2g}'):g} {unit}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.getrandbits(48))
    parser.add_argument("--only", default="", metavar="TEXT", help="the rows whose interface or feature has this text")
    arguments = parser.parse_args()
    random.seed(arguments.seed)
    table: dict[tuple[str, str], dict[str, str]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for size, options in SIZES.items():
            bench = Bench(options, arguments.seed, Path(folder, size))
            for interface in (library, command, terminal, environment):
                for name, *job in interface(bench):
                    if arguments.only in f"{interface.__name__} {name}":
                        table.setdefault((interface.__name__.capitalize(), name), {})[size] = duration(measure(*job))
    print(f"| Interface | Feature | {' | '.join(SIZES)} |\n|---|---|---|---|")
    for names, times in table.items():
        print(f"| {' | '.join([*names, *(times.get(size, '') for size in SIZES)])} |")
    print(f"\nSeed {arguments.seed}; {cpu_seconds():.0f} CPU seconds in all.")


if __name__ == "__main__":
    main()
