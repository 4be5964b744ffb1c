"""An honest search in a few lines: try each move in several possible futures, and let a shipped bot finish them.

pandemic compare random examples/rollout_bot.py:RolloutBot --games 20
"""

from pandemic.lab import OwnBot

FUTURES = 8
MOST_MOVES = 12


class RolloutBot(OwnBot):
    def choose(self, game):
        moves = list(game.legal_moves())
        if len(moves) == 1:
            return moves[0]
        self.random.shuffle(moves)
        moves.sort(key=lambda move: move.verb not in ("cure", "treat", "drive", "pass", "continue"))
        futures = [self.sample(game) for _ in range(FUTURES)]  # Every move meets the same ones.
        return max(moves[:MOST_MOVES], key=lambda move: sum(self.score(future, move) for future in futures))

    def score(self, future, move):
        trial = future.copy()
        trial.play(move)
        end = self.finish(trial, "random").position()
        return 10 * len(end["cured"]) + end["turns_played"]
