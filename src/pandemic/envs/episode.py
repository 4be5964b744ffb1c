"""One game played by actions: what the Gymnasium and the PettingZoo environment share."""

import operator
from random import Random
from typing import Any

from pandemic.engine.codes import NONE
from pandemic.engine.knowledge import TEAM
from pandemic.env_core.actions import WAIT
from pandemic.env_core.choice import Choice
from pandemic.envs.encoding import Encoding, Mask, Observation, as_mask, as_observation, refuse_game_options
from pandemic.errors import IllegalMove
from pandemic.game import Game
from pandemic.move import Move
from pandemic.printing import board_text


class Episode:
    """The actor is a seat, or TEAM. It chooses among its own moves, and may wait if the game does not wait for it."""

    def __init__(self, encoding: Encoding, game: Game, actor: int = TEAM, may_wait: bool = False) -> None:
        self.encoding = encoding
        self.game = game
        self.hand_to(actor, may_wait)

    def hand_to(self, actor: int, may_wait: bool = False) -> None:
        self.actor = actor
        self.may_wait = may_wait
        self._choice = Choice(self.encoding.table)
        self._begun: list[int] = []
        self._write_mask()

    def observe(self, viewer: int) -> Observation:
        observer = self.encoding.observer
        row = self.encoding.blank_row[:]
        observer.write(self.game.state, viewer, row, 0)
        if viewer == self.actor:
            observer.write_choice(self.game.state, self._choice, row, 0)
        return as_observation(row)

    def mask(self, viewer: int) -> Mask:
        return as_mask(self._mask if viewer == self.actor else self.encoding.blank_mask)

    def _write_mask(self) -> None:
        self._mask = self.encoding.blank_mask[:]
        moves = self.game.legal_moves(None if self.actor == TEAM else self.actor)
        self._choice.write_mask(self.game.state, moves.codes, self._mask, 0)
        self._mask[WAIT] = int(self.may_wait and not self._begun)
        self._moves = moves.codes

    def checked(self, action: Any) -> int:
        """Raises IllegalMove unless the actor's mask allows the action."""
        names = self.encoding.table.names
        if self.game.result:
            raise IllegalMove("The game is over: call reset()")
        if not hasattr(action, "__index__") or not 0 <= (number := operator.index(action)) < len(names):
            raise IllegalMove(f"An action is a whole number from 0 to {len(names) - 1}, not {action!r}")
        if not self._mask[number]:
            raise IllegalMove(f"Action {number} ({names[number]}) is masked out")
        return number

    def take(self, action: int) -> Move | None:
        """The move that a checked action completes, which is then played."""
        code = self._choice.take(self.game.state, self._moves, action)
        move = None if code == NONE else Move(self.game.state, code)
        if move is None:
            self._begun.append(action)
        else:
            self._begun.clear()
            self.game.play(move)
        self._write_mask()
        return move

    def action_for(self, move: Move | str) -> int:
        code = self.game.parse(str(move), None if self.actor == TEAM else self.actor).code
        if self._begun and not self._choice.left.has(code):
            raise IllegalMove(f"Another move has been begun, with {self.encoding.table.names[self._begun[0]]}")
        return self._choice.towards(self.game.state, code)

    @property
    def reward(self) -> float:
        return float(self.game.result == "won")

    def render(self, mode: str | None) -> str | None:
        if mode is None:
            return None
        game = self.game
        text = board_text(game.view(game.turn if self.actor == TEAM else self.actor), game.summary(), game.board)
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def __reduce__(self) -> tuple[Any, ...]:
        return Episode, (self.encoding, self.game, self.actor, self.may_wait), {"begun": self._begun}

    def __setstate__(self, state: dict[str, list[int]]) -> None:
        for action in state["begun"]:
            self.take(action)


class OneGame:
    """The attributes that both single environments offer."""

    encoding: Encoding
    render_mode: str | None
    _first_seed: int | None
    _episode: Episode | None = None

    def _deal(self, seed: int | None, options: dict[str, Any] | None) -> int | None:
        """Returns the seed that the user chose for this very deal, if any.

        A later deal is drawn from the last. Libraries seed their copies of an environment with n, n + 1 and so on,
        so with consecutive deals the copies would all play the same games.
        """
        refuse_game_options(options)
        if seed is None and self._episode is None:
            seed = self._first_seed
        drawn = Random(f"after {self._episode.game.seed}").getrandbits(128) if self._episode else None
        self._episode = Episode(self.encoding, Game.new(seed=drawn if seed is None else seed, **self.encoding.options))
        return seed

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise RuntimeError("There is no game yet: call reset()")
        return self._episode

    @property
    def game(self) -> Game:
        """A copy of the true game, hidden cards and all: for records and for bots, not for a policy."""
        return self.episode.game.copy()

    def action_for(self, move: Move | str) -> int:
        """The next action towards a legal move, such as a bot's. Raises IllegalMove."""
        return self.episode.action_for(move)

    def render(self) -> Any:
        return self.episode.render(self.render_mode)
