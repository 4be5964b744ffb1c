"""`pandemic replay`: checks a record and shows it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pandemic.cli.finding import Data, find_game


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record file, or the id of a saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only the last position, as JSON.")] = False,
    moves: Annotated[int | None, typer.Option(metavar="N", help="Stop after so many moves.")] = None,
    data: Data = None,
) -> None:
    """Check a record, and tell its game from start to end."""
    game = find_game(file, data)
    if moves is not None:
        game = game.after(moves)
    if as_json:
        print(json.dumps(game.position()))
        return

    from pandemic.cli.terminal import dashboard, layout, opening, scene, story

    console = layout.new_console()
    width = console.width - 1
    layout.show(console, layout.prose(f"Pandemic: {opening.headline(game)}", width))
    layout.show(console, story.story(game.log, None, width))
    layout.show(console, dashboard.Dashboard(scene.Scene(game, None), width).compact())
