"""Positions whose best play does not depend on the bots' weights."""

from pandemic import Game
from tests.scenarios import play, scenario

BLUE = "Paris, Milan, Essen, London"


def one_cure_from_winning(**facts):
    return scenario(f"Scientist in Chicago: {BLUE}", "Medic in Lima", cured=["red", "black", "yellow"], **facts)


def on_the_brink(**facts):
    """Cairo is drawn next, and one more outbreak loses. The cure is a turn away."""
    return scenario(
        "Medic in Algiers",
        f"Scientist in Atlanta: {BLUE}",
        cubes={"black": "Cairo 3", "blue": "Paris 2, Madrid 1", "yellow": "Khartoum 2"},
        cured=["red", "yellow", "black"],
        outbreaks=7,
        infect="Cairo, Lima",
        infection_layers=[["Cairo", "Lima"]],
        **facts,
    )


def thrown_away():
    """The Scientist walks away from the win, and the next turn loses by the cards."""
    return play(one_cure_from_winning(deck="Lagos, Tokyo"), "drive Montreal; pass; continue; pass; continue")


def with_other_secrets(game, seat, seed):
    """A game that this seat cannot tell from the given one."""
    return Game.from_view(game.view(seat), seed)
