"""The `pandemic` command. Each of its commands is a module here, which imports heavy libraries only once it runs."""

from collections.abc import Sequence

import typer

from pandemic.cli import (
    analyse,
    compare,
    daily,
    difficulty,
    games,
    play,
    puzzle,
    replay,
    report,
    serve,
    simulate,
    train,
)
from pandemic.cli.output import complain, prepare_streams, reason_of
from pandemic.extras import MissingExtra
from pandemic.store import StoreError

# Help is plain text: it starts faster, and brackets in it stay brackets.
app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.open_table)
app.command()(serve.serve)
app.command()(serve.backup)
app.command()(play.play)
app.command()(games.games)
app.command()(replay.replay)
app.command()(analyse.analyse)
app.command()(daily.daily)
app.command()(puzzle.puzzle)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(train.train)
app.command()(report.report)
app.command()(difficulty.difficulty)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. A user's mistake becomes one line on standard error."""
    prepare_streams()
    try:
        status: int | None = app(arguments, prog_name="pandemic", standalone_mode=False)
    except typer.TyperException as error:
        complain(error.format_message())
        return error.exit_code
    except (ValueError, OSError, StoreError, MissingExtra) as error:
        complain(reason_of(error))
        return 1
    except typer.Abort:
        return 1
    return status or 0
