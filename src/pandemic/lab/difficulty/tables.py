"""A fit as the Markdown tables of docs/difficulty.md."""

from collections.abc import Mapping
from typing import Any

from pandemic import boards
from pandemic.difficulty import USUAL_EPIDEMICS, USUAL_PLAYERS, chance_of, terms
from pandemic.engine.state import MAX_SEATS
from pandemic.lab.difficulty.fitting import Fit
from pandemic.options import LEVELS, declare, pool, read_setup
from pandemic.ruleset import KINDS

USUAL = {"players": USUAL_PLAYERS, "epidemics": USUAL_EPIDEMICS}
PLAYERS = range(2, MAX_SEATS + 1)
UNMEASURED = "not measured"


def tables(fit: Fit) -> str:
    return "\n\n".join(_markdown(table(fit)) for table in (_levels, _options, _boards, _roles))


def _levels(fit: Fit) -> list[list[str]]:
    return [
        ["Players", *(f"{level} epidemics" for level in LEVELS)],
        *([str(n), *(_chance(fit, {"players": n, "epidemics": level}) for level in LEVELS)] for n in PLAYERS),
    ]


def _options(fit: Fit) -> list[list[str]]:
    """The easiest first."""
    variants: dict[str, dict[str, Any]] = {"first edition": {"edition": 1}}
    variants |= {module.name: {kind: [module.name]} for kind, modules in KINDS.items() for module in modules()}
    variants |= {name: {"board": name} for name in boards.shipped()[1:]}
    order = sorted(variants, key=lambda name: -fit.log_odds(_terms(variants[name])).value)
    return [
        ["Option", "Chance", "Change in points", "Games"],
        *(
            [name, _chance(fit, variants[name]), _change(fit, {}, _added({}, variants[name])), _games(fit, name)]
            for name in order
        ),
    ]


def _boards(fit: Fit) -> list[list[str]]:
    others = boards.shipped()[1:]
    cells = [{"players": players, "epidemics": level} for players in PLAYERS[::2] for level in (4, 6)]
    return [
        ["Players", "Epidemics", "standard", *(f"{name}, change in points" for name in others)],
        *(
            [
                *map(str, cell.values()),
                _chance(fit, cell),
                *(_change(fit, cell, _added(cell, {"board": name})) for name in others),
            ]
            for cell in cells
        ),
    ]


def _roles(fit: Fit) -> list[list[str]]:
    """Each in the place of an average role of the base game, the strongest first."""
    base = pool({})
    roles = [str(choice.value) for option in declare() if option.name == "roles" for choice in option.choices]
    swaps = {
        role: {name: (name == role) - (name in base) / len(base) for name in (role, *base)}
        for role in roles
        if fit.games_with[role]
    }
    order = sorted(swaps, key=lambda role: -fit.log_odds(swaps[role]).value)
    return [
        ["Role", "Change in points", "Games"],
        *([role, _change(fit, {}, swaps[role]), _games(fit, role)] for role in order),
    ]


def _terms(options: Mapping[str, Any]) -> dict[str, float]:
    return {name: amount for name, amount in terms(read_setup(USUAL | dict(options))).items() if amount}


def _added(options: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, float]:
    before = _terms(options)
    return {name: amount for name, amount in _terms({**options, **more}).items() if name not in before}


def _chance(fit: Fit, options: Mapping[str, Any]) -> str:
    present = _terms(options)
    if not present.keys() <= set(fit.names):
        return UNMEASURED
    return "{:.0f}% ({:.0f} to {:.0f})".format(*(100 * chance_of(each) for each in fit.log_odds(present)))


def _change(fit: Fit, options: Mapping[str, Any], added: Mapping[str, float]) -> str:
    """What these terms do to the chance of a game. The interval is theirs alone."""
    if not {*_terms(options), *added} <= set(fit.names):
        return UNMEASURED
    before = fit.log_odds(_terms(options)).value
    points = (round(100 * (chance_of(before + each) - chance_of(before))) for each in fit.log_odds(added))
    return "{:+} ({:+} to {:+})".format(*points)


def _games(fit: Fit, name: str) -> str:
    return f"{fit.games_with[name]:,}"


def _markdown(table: list[list[str]]) -> str:
    header, *body = (f"| {' | '.join(row)} |" for row in table)
    return "\n".join([header, "|---" * len(table[0]) + "|", *body])
