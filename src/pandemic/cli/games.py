"""`pandemic games`: the saved games, which the terminal and the browser share."""

from contextlib import closing
from datetime import datetime
from typing import Annotated

import typer

from pandemic import Game
from pandemic.cli.finding import Data
from pandemic.cli.output import printable
from pandemic.printing import ENDINGS
from pandemic.store import SavedGame, Store


def games(
    limit: Annotated[int, typer.Option(min=1, max=10**6, metavar="N", help="How many of each kind to list.")] = 10,
    data: Data = None,
) -> None:
    """List your saved games, unfinished and finished."""
    with closing(Store(data)) as store:
        groups = {
            "To go on: pandemic play ID": store.recent(limit),
            "To see again: pandemic replay ID": store.recent(limit, finished=True),
        }
    for title, group in groups.items():
        if group:
            print(title)
        for saved in group:
            print(
                f"  {saved.id}  {datetime.fromtimestamp(saved.updated):%Y-%m-%d %H:%M}  {printable(_describe(saved))}"
            )
    if not any(groups.values()):
        print("There are no saved games yet. To start one: pandemic play")


def _describe(saved: SavedGame) -> str:
    try:
        game = Game.from_record(saved.record)
    except ValueError as error:  # Such as a user's own piece that is no longer installed.
        return f"Cannot be opened: {error}"
    state = ENDINGS[game.result] if game.result else f"Turn {game.summary().turn_number}"
    return " · ".join([state, ", ".join(game.roles), *game.rules.challenges])
