"""The PettingZoo environment: an agent for each seat."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from pandemic.asking import in_asking_order
from pandemic.engine.knowledge import TEAM, has_unshown_card
from pandemic.env_core.actions import WAIT
from pandemic.envs.encoding import RENDER_MODES, Encoding, Observation, checked_render_mode
from pandemic.envs.episode import OneGame
from pandemic.errors import IllegalMove
from pandemic.game import Game
from pandemic.options import Options


class SeatsEnv(OneGame, AECEnv):  # type: ignore[misc]
    """Takes the options of `Game.new`. Every agent gets 1 for a win. A masked action raises IllegalMove.

    Before each decision, the other seats that could play an event are asked, and each plays one or waits.
    """

    metadata = {"name": "pandemic_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, *, seed: int | None = None, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        super().__init__()
        self.encoding = Encoding(options)
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.setup.players)]
        self.action_spaces = {agent: self.encoding.action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self.state_space = self.encoding.observation_space()
        self._first_seed = seed
        self._to_ask: list[int] = []

    def _observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (self.encoding.table.size,), np.int8)
        return spaces.Dict({"observation": self.encoding.observation_space(), "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed, options)
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._after_move()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {"observation": self.episode.observe(seat), "action_mask": self.episode.mask(seat)}

    def state(self) -> Observation:
        """What the team knows together, for a centralised critic. It shows no deck order either."""
        return self.episode.observe(TEAM)

    def step(self, action: int | np.int64 | None) -> None:
        episode = self.episode
        if not self.agents:
            raise IllegalMove("The game is over: call reset()")
        if episode.game.result:
            self._was_dead_step(action)
        elif (number := episode.checked(action)) == WAIT:
            self._ask_next()
        elif episode.take(number) is not None:
            self._after_move()

    def _after_move(self) -> None:
        episode = self.episode
        result = episode.game.result
        self.rewards = dict.fromkeys(self.agents, episode.reward)
        self.terminations = dict.fromkeys(self.agents, result is not None)
        self.infos = {agent: {"result": result} if result else {} for agent in self.agents}
        self._accumulate_rewards()
        self._to_ask = [0] if result else seats_to_ask(episode.game)
        self._ask_next()
        if self.render_mode == "human":
            self.render()

    def _ask_next(self) -> None:
        seat = self._to_ask.pop(0)
        self.episode.hand_to(seat, may_wait=bool(self._to_ask))
        self.agent_selection = self.possible_agents[seat]

    def close(self) -> None:
        pass


def seats_to_ask(game: Game) -> list[int]:
    """In turn order, but with those whom the game waits for last. The last of all must move.

    A seat with a hidden card is asked whatever it holds, since passing over it would tell the others.
    """
    state = game.state
    seats = [(game.turn + step) % state.players for step in range(state.players)]
    asked = [
        seat for seat in seats if game.legal_moves(seat) or (state.rules.closed_hands and has_unshown_card(state, seat))
    ]
    return in_asking_order(game, asked)
