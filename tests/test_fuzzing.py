"""Damaged moves, records, positions, views and boards get a ValueError, or else a game that can be played on."""

import copy
import json
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from pandemic import Game, IllegalMove, boards
from tests.random_games import moments, random_board, random_game, random_move
from tests.scenarios import reloaded

ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 5, 7, 12, 200, 2**64, 1.5, float("nan"), "", "Epidemic", "\0", [], {}, [[]]]
ODD_TEXT = [
    ",",
    ", ",
    " ",
    "\n",
    "#",
    ":",
    "{",
    "}",
    '"',
    "[",
    "=",
    "0",
    "9" * 5000,
    "²",
    "٣",
    "\0",
    "\ud800",
    "\u202e",
]


def spots(data):
    """Every container, with one of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from spots(data[key])


def damaged(data, other, luck):
    """`other` is like `data`, and lends it values that look right."""
    data = copy.deepcopy(data)
    for _ in range(luck.randint(1, 3)):
        top = luck.choice([*data, *["agenda"] * (bool(data.get("agenda")) * 10)])
        inner = list(spots(data[top])) if isinstance(data[top], dict | list) and luck.random() < 0.6 else []
        holder, key = luck.choice(inner) if inner else (data, top)
        donor, donor_key = luck.choice(list(spots(other)))
        way = luck.randrange(6)
        if way == 0:
            del holder[key]
        elif way == 1 and isinstance(holder, list):
            holder.insert(luck.randrange(len(holder)), copy.deepcopy(holder[key]))
        elif way == 2:
            holder[key] = copy.deepcopy(donor[donor_key])
        elif way == 3:
            holder[key] = copy.deepcopy(luck.choice(ODD_VALUES))
        else:
            data[top] = copy.deepcopy(other.get(top))
    return data


def garbled(text, luck):
    for _ in range(luck.randint(1, 3)):
        start, source = luck.randint(0, len(text)), luck.randint(0, len(text))
        insert = luck.choice([luck.choice(ODD_TEXT), text[source : source + luck.randint(0, 20)], ""])
        text = text[:start] + insert + text[start + luck.choice([0, 1, 10]) :]
    return text


def play_on(make, source, luck):
    try:
        game = make(source)
    except ValueError as error:
        assert len(str(error)) < 500
        return 0
    try:
        for _ in range(25):
            if not game.result:
                game.play(random_move(game, luck))
        assert str(game) and Game.from_record(game.record()).position() == game.position()
        assert game.log is not None and Game.from_view(game.view(0), 1).view(0) == game.view(0)
        assert reloaded(game).position() == game.position()
    except Exception as error:
        error.add_note(f"from {source!r}")
        raise
    return 1


def two_moments(luck):
    while not (game := random_game(luck)):
        pass
    return luck.choices([moment.copy() for moment in moments(game, luck, 0.03)], k=2)


def fuzz_moves(luck):
    game, accepted = two_moments(luck)[0], 0
    for move in luck.choices([*game.legal_moves()] or ["pass"], k=60):
        with suppress(IllegalMove):
            seat = luck.choice([None, game.turn, 1])
            game.copy().play(game.parse(garbled(str(move), luck), seat, abbreviated=luck.random() < 0.5))
            accepted += 1
    return accepted


def fuzz_records(luck):
    record = two_moments(luck)[0].record()
    return sum(play_on(Game.from_record, garbled(record, luck), luck) for _ in range(15))


def fuzz_positions(luck):
    one, other = (game.position() for game in two_moments(luck))
    return sum(play_on(Game.from_position, damaged(one, other, luck), luck) for _ in range(15))


def fuzz_views(luck):
    one, other = (game.view(1) for game in two_moments(luck))
    return sum(play_on(lambda view: Game.from_view(view, 1), damaged(one, other, luck), luck) for _ in range(15))


def fuzz_boards(luck):
    challenges = luck.choice([[], ["hinterlands", "superbug"], ["mutation", "virulent-strain"]])
    text = Path(boards.__file__).with_name("quick-world.toml").read_text(encoding="utf-8")

    def deal(board):
        if isinstance(board, str):
            return Game.new(board=boards.parse(board.encode(errors="surrogatepass")), seed=1)
        return Game.new(board=board, challenges=challenges, seed=1)

    sources = [damaged(random_board(luck), random_board(luck), luck) for _ in range(4)] + [garbled(text, luck)]
    return sum(play_on(deal, source, luck) for source in sources)


FUZZERS = {fuzzer.__name__: fuzzer for fuzzer in (fuzz_moves, fuzz_records, fuzz_positions, fuzz_views, fuzz_boards)}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("name", FUZZERS)
def test_damaged_input_is_refused_or_plays_on(name):
    """In a process of its own, so that a crash, a hang or a flood of memory fails this test and no other."""
    command = [sys.executable, "-m", "tests.test_fuzzing", name, "0", "12"]
    root = Path(__file__).parents[1]
    run = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) > 0  # Some damage is harmless, so games were played on.


if __name__ == "__main__":  # For a longer search: python -m tests.test_fuzzing fuzz_positions FIRST_SEED SEEDS
    import resource

    first, count = map(int, sys.argv[2:])
    resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
    resource.setrlimit(resource.RLIMIT_CPU, (5 * count, 5 * count))
    print(sum(FUZZERS[sys.argv[1]](random.Random(seed)) for seed in range(first, first + count)))
