"""Every option of the game, taken from its own declaration."""

from pandemic import boards
from pandemic.ruleset import KINDS

EXPANSIONS = [module.name for module in KINDS["expansions"]()]

ALONE = [{kind: [module.name]} for kind, modules in KINDS.items() for module in modules()]
EVERY_OPTION = [
    {},
    {"edition": 1, "epidemics": 5, "players": 3},
    {"players": 6, "epidemics": 7, "expansions": EXPANSIONS, "hands": "closed"},
    {"players": 5, "expansions": EXPANSIONS, "challenges": ["superbug", "hinterlands", "emergency-events"]},
    *({"board": name} for name in boards.shipped()[1:]),
    *({"players": 4, "expansions": EXPANSIONS} | options for options in ALONE if "expansions" not in options),
]


def name_of(options):
    return "-".join(value[0] if isinstance(value, list) else str(value) for value in options.values()) or "base"
