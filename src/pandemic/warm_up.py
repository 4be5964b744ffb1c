"""A few seconds of typical use. The build runs it, so that the C compiler learns which code is hot."""

from typing import Any

from pandemic import Game, bots
from pandemic.bots.playout import play_deals
from pandemic.env_core.actions import ActionTable
from pandemic.env_core.batch import Batch
from pandemic.env_core.observations import Observer
from pandemic.odds import risks
from pandemic.options import read_setup

EXPANDED: list[dict[str, Any]] = [
    {"expansions": ["state-of-emergency"], "challenges": ["emergency-events", "hinterlands", "superbug"]},
    {"expansions": ["on-the-brink"], "challenges": ["virulent-strain", "mutation"], "house_rules": ["exposure"]},
    {"house_rules": ["breathing-room", "station-upgrades"]},
]


def step_environments() -> None:
    setup = read_setup({"players": 4})
    table = ActionTable(setup.rules.engine, setup.players)
    batch = Batch(setup.dealer, table, Observer(table, setup.epidemics), 0, 0, 64, 1024)
    for _ in range(2000):
        actions = batch.random_actions()
        batch.check(actions)
        batch.step(actions)
        batch.take_observations()


def main() -> None:
    bot = bots.load("random", seed=0)
    for players in (2, 3, 4):
        play_deals(read_setup({"players": players}).dealer, bot, 0, 5000)
    for options in EXPANDED:
        play_deals(read_setup({"players": 4, **options}).dealer, bot, 0, 2000)
    for seed in range(1000):
        game = Game.new(players=4, seed=seed)
        while game.result is None:
            moves = game.legal_moves()
            move = moves[bot.roll(len(moves))]
            game.play(move if seed % 3 else str(move))
    risks(Game.new(seed=0))
    step_environments()
    for options in [{"players": 2}, {"players": 3}, *({"players": 4, **options} for options in [{}, *EXPANDED])]:
        play_deals(read_setup(options).dealer, bots.load("champion", seed=0, effort=0.02), 0, 2)


if __name__ == "__main__":
    main()
