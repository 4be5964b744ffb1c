"""Scores positions with the network."""

from math import exp
from typing import Final

from mypy_extensions import i64

from pandemic.bots.atlas import Atlas
from pandemic.bots.features.position import Features
from pandemic.bots.network import SCORE_UNIT, Network, Scorer
from pandemic.bots.outlook import Outlook
from pandemic.engine.decks import count_bits
from pandemic.engine.rules import Rules
from pandemic.engine.state import ONGOING, WON, State

# A score is the log-odds of a win, in SCORE_UNITs. These two lie beyond all others.
WIN: Final = 1 << 40
LOSS: Final = -WIN
_CURE_BITS: Final = 28  # Losses are ordered by their cures.


class Judge:
    def __init__(self, network: Network, rules: Rules) -> None:
        self.rules: Final = rules
        self.atlas: Final = Atlas(rules, network.names)
        self.outlook: Final = Outlook(rules.place_count)
        self.features: Final = Features(self.atlas, self.outlook)
        self.scorer: Final = Scorer(network)
        self.evaluations: i64 = 0

    def score(self, state: State, starting: bool = False) -> i64:
        """At the start of a turn; or else with no more actions taken in it."""
        if state.result == ONGOING:
            self.outlook.read(state, starting)
        return self._score(state)

    def score_nearby(self, state: State) -> i64:
        """Quicker, for a state in the same turn and with the same cards seen as the one scored last."""
        if state.result == ONGOING:
            self.outlook.follow(state)
        return self._score(state)

    def _score(self, state: State) -> i64:
        if state.result == WON:
            return WIN
        if state.result != ONGOING:
            return LOSS + (count_bits(state.cured) << _CURE_BITS)
        self.evaluations += 1
        features = self.features
        features.read(state)
        score = self.scorer.score(features.rows.active, features.rows.ends, self.rules.colour_count)
        if self.outlook.out_of_time:  # As good as lost, but a search for the win still needs to tell states apart.
            return LOSS + (count_bits(state.cured) << _CURE_BITS) + (1 << _CURE_BITS - 1) + score
        return score

    def danger(self) -> i64:
        """Roughly the outbreaks to expect before anyone acts again, out of SURE, in the state scored last."""
        return self.features.sites.danger

    def chance(self, score: i64) -> float:
        if score >= WIN:
            return 1.0
        if score < LOSS // 2:
            return 0.0
        return 1.0 / (1.0 + exp(min(-float(score) / SCORE_UNIT, 50.0)))
