"""Four people send a table anything at all, in games with any options. It refuses, or stays true to its rules."""

import asyncio
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from pydantic import ValidationError

from pandemic import Game, IllegalMove
from pandemic.server import limits
from pandemic.server.api import sockets
from pandemic.server.tables import states
from pandemic.server.tables.bot_seats import BotSeats
from pandemic.server.tables.party import HOST, SPECTATOR, Party
from pandemic.server.tables.table import Table
from pandemic.server.tables.watcher import Watcher
from pandemic.store import Store
from tests.random_games import moments, random_game, random_move
from tests.test_fuzzing import damaged, garbled

NAMES = {HOST: "Ann", 1: "Bob", 2: "Cy"}
REQUESTS = 250


def lay(store, game, holders, **party):
    table = Table(store, store.create(game.record(), game.result))
    table.party = Party(holders=holders, names=NAMES, joined=2, **party)
    table.watchers = [Watcher(member) for member in (*NAMES, SPECTATOR)]
    return table


def any_request(table, luck):
    game, revision = table.game, table.saved.revision
    seat, member = luck.randrange(len(game.roles)), luck.choice([*NAMES])
    move = {"type": "play", "revision": revision, "moves": [str(random_move(game, luck))], "automatic": False}
    others = [
        move | {"moves": ["pass", "continue"]},
        move | {"moves": ["continue"], "automatic": True},
        {"type": "undo", "revision": revision},
        {"type": "answer", "revision": revision, "text": getattr(table.proposal, "text", ""), "agree": seat != 0},
        {"type": "hold", "on": seat == 0},
        {"type": "pauses", "seat": seat, "mode": luck.choice(["always", "never"])},
        {"type": "trips", "pawn": seat},
        {"type": "look", "seat": game.awaited[0]},
        {"type": "say", "text": "hello", "places": [luck.choice(game.board.places).name]},
        {"type": "rename", "name": luck.choice(["Di", "Bob"])},
        {"type": "hand", "seat": seat, "to": luck.choice([member, member, member, None, "quick"])},
        {"type": "remove", "member": luck.randrange(30)},
        {"type": "arrange", "consent": seat != 0, "pace": "fast"},
    ]
    request = move if luck.random() < 0.5 else luck.choice(others)
    harm = luck.random()
    if harm < 0.1:
        return garbled(json.dumps(request), luck)
    return json.dumps(damaged(request, luck.choice(others), luck) if harm < 0.25 and len(request) > 3 else request)


def fuzz(store, luck):
    """Returns how many moves were made."""
    game = random_game(luck)
    if game is None:
        return 0
    table = lay(store, game, [luck.choice([*NAMES]) for _ in game.roles], consent=True)
    for _ in range(REQUESTS):
        if table.game.result:
            break
        awaited = [watcher for watcher in table.watchers if watcher.member in table.awaited(table.outstanding())]
        sender = luck.choice(awaited * 3 + table.watchers)
        before, party, chat, proposal = table.game, table.party, table.chat, table.proposal
        try:
            request = sockets.REQUEST.validate_json(any_request(table, luck))
            sockets.handle(request, table, sender, limits.Rate(1, 1))
        except (ValidationError, IllegalMove):
            assert (table.game, table.party, table.chat) == (before, party, chat)
        if table.game is not before:
            assert store.load(table.saved.id).record == table.game.record()
            assert table.movers == [move.seat for move in table.game.history()]
            touched = table.game.history()[before.move_count :] + before.history()[table.game.move_count :]
            owners = {party.holders[move.seat] for move in touched if move.verb != "continue"}
            agreeing = {sender.member, None, "quick"}
            assert owners <= agreeing or (proposal and proposal.asked == [sender.member])
        for watcher in table.watchers:
            for reply in states.replies(table, watcher):
                reply.model_dump_json()
    return table.game.move_count


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_no_request_crashes_hangs_or_moves_for_another():
    command = [sys.executable, "-m", "tests.server.test_fuzzing", "0", "6"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 50


class InThisProcess:
    async def run(self, _, function, *arguments):
        return function(*arguments)


def wishes(state, luck):
    """What this screen's buttons would send."""
    revision, question = state.revision, state.company.question
    play = {"type": "play", "revision": revision, "automatic": False}
    if question:
        agree = not question.yours and luck.random() < 0.7
        return [{"type": "answer", "revision": revision, "text": question.text, "agree": agree}]
    seats = [seat for seat, held in enumerate(state.company.seats) if held.holder == state.company.you]
    if state.hands_closed and state.looking is None and state.scene.decider in seats:
        return [{"type": "look", "seat": state.scene.decider}]
    buttons = [play | {"moves": [offer.move]} for offer in luck.sample(state.offers, min(3, len(state.offers)))]
    buttons += [play | {"moves": state.proceed.moves, "automatic": state.driving}] if state.proceed else []
    buttons += [{"type": "hold", "on": False}] if state.hold else []
    return buttons


async def play_out(store, luck):
    """Only those who are told that they are awaited do anything, and only what they are offered."""
    game = random_game(luck)
    if game is None:
        return
    table = lay(store, game, [luck.choice([*NAMES, "random"]) for _ in game.roles], consent=True, pace="instant")
    table.changed = BotSeats(table, InThisProcess()).wake
    table.announce()
    shown = {}
    for _ in range(3000):
        await asyncio.sleep(0)
        shown |= {watcher: state for watcher in table.watchers for state in states.replies(table, watcher)}
        if table.game.result:
            return
        watcher, state = luck.choice([*shown.items()][:-1])
        if luck.random() < 0.02 and table.party.seats_of(watcher.member):
            wish = {"type": "hold", "on": True}
        elif state.driving or any(each.awaited and each.id == watcher.member for each in state.company.members):
            wish = luck.choice(wishes(state, luck))
        else:
            continue
        sockets.handle(sockets.REQUEST.validate_python(wish), table, watcher, limits.Rate(1, 1))
    pytest.fail(f"The table stalled:\n{table.game.record()}")


@pytest.mark.parametrize("seed", range(6))
def test_a_table_of_people_and_bots_never_stalls(tmp_path, seed):
    asyncio.run(play_out(Store(tmp_path), random.Random(seed)))


def told(store, position, seat):
    game = Game.from_position(position)
    table = lay(store, game, [HOST if each == seat else 1 for each in range(len(game.roles))])
    return states.replies(table, table.watchers[0])[0].model_dump(exclude={"setup"})


@pytest.mark.parametrize("seed", range(8))
def test_a_seat_is_told_the_same_however_the_cards_that_it_cannot_see_lie(tmp_path, seed):
    store, luck = Store(tmp_path), random.Random(seed)
    expansions = ["state-of-emergency", "on-the-brink"]
    game = Game.new(seed=seed, roles=["Researcher", None, None], hands="closed", expansions=expansions)
    for _ in moments(game, luck, 0.1):
        seat = luck.randrange(3)
        twin = Game.from_view(game.view(seat), seed + 1)
        assert game.result or told(store, game.position(), seat) == told(store, twin.position(), seat)


if __name__ == "__main__":  # For a longer search: python -m tests.server.test_fuzzing FIRST_SEED SEEDS
    import resource

    first, count = map(int, sys.argv[1:])
    resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
    resource.setrlimit(resource.RLIMIT_CPU, (10 * count, 10 * count))
    with tempfile.TemporaryDirectory() as folder:
        print(sum(fuzz(Store(Path(folder)), random.Random(seed)) for seed in range(first, first + count)))
