"""`pandemic daily`: the deal of the day, in the terminal."""

import json
from contextlib import closing
from dataclasses import asdict
from datetime import date
from typing import Annotated

import typer

from pandemic import Game
from pandemic.cli.finding import Data
from pandemic.cli.play import sit_down
from pandemic.store import Store


def daily(
    day: Annotated[str | None, typer.Argument(metavar="DATE", help="Such as 2027-01-31. Left out, today.")] = None,
    data: Data = None,
) -> None:
    """Play the deal of the day.

    It is the same for everyone, and your result is set against the champion's.
    """
    from pandemic.cli.terminal.layout import new_console
    from pandemic.coach import daily

    try:
        chosen = date.fromisoformat(day.strip()) if day else date.today()
    except ValueError:
        raise ValueError(f"{day!r} is not a date such as 2027-01-31") from None
    with closing(Store(data)) as store:
        if not (saved := store.marked("daily", chosen.isoformat())):
            saved = store.create(daily.deal(chosen).record())
            store.mark(saved.id, "daily", chosen.isoformat())
        if kept := store.marks(saved.id).get("champion"):
            champion = daily.Score(**json.loads(kept))
        else:
            with new_console().status("The champion is playing this deal"):
                champion = daily.champion_score(chosen)
            store.mark(saved.id, "champion", json.dumps(asdict(champion)))
        print(f"The daily deal of {chosen}. The champion {champion}.")
        game, status = (Game.from_record(saved.record), 0) if saved.result else sit_down(store, saved, data)
        if game.result:
            print(daily.share_line(chosen, daily.score(game), champion, hints="hints" in store.marks(saved.id)))
    raise typer.Exit(status)
