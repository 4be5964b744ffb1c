import pytest

from pandemic.coach.exercises import progress
from pandemic.coach.lessons import find, lessons
from pandemic.engine import catalogue

LONGEST_STEP = 200  # Four lines on a phone.


def after(name, step, *moves):
    game = find(name).start(step)
    for move in moves:
        game.play(move)
    return progress(find(name), game)


@pytest.mark.parametrize("name", lessons())
def test_each_step_ends_with_its_last_move(name):
    lesson = find(name)
    for number, step in enumerate(lesson.steps):
        assert after(name, number) == ("going", number, step.moves)
        assert after(name, number, *step.moves[:-1]) == ("going", number, step.moves[-1:])
        assert "**" in step.text and len(step.text) <= LONGEST_STEP
        assert set(step.point) <= {place.name for place in lesson.start().board.places}
    assert after(name, len(lesson.steps)).state == "solved"


def test_every_challenge_has_a_lesson_that_plays_it():
    for challenge in catalogue.challenges():
        assert challenge.name in find(challenge.name).start().rules.challenges


def test_a_course_leads_from_lesson_to_lesson_and_then_ends():
    names = ["moving"]
    while following := find(names[-1]).next:
        names.append(following.removeprefix("lesson/"))
    assert names == ["moving", "flying", "curing", "sharing", "outbreaks", "events"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("moving", ["Miami gets 1", "Lima gets 1", "removes 3 yellow"]),
        ("outbreaks", ["Epidemic in Lima", "Washington gets 1 blue", "in Miami!", "Medic.", "Infection card: Lima"]),
        ("quarantines", ["quarantine of Miami holds", "quarantine of Mexico City holds"]),
        ("emergency-events", ["CDC Planes Grounded:", "Santiago gets 1", "CDC Planes Grounded ends"]),
        ("hinterlands", ["Blue Hinterlands gets 1"]),
        ("superbug", ["becomes a vaccine factory", "removes 3 purple", "Infection card: Miami", "makes a dose"]),
        ("virulent-strain", ["yellow disease becomes the Virulent Strain", "Government Interference:"]),
        ("mutation", ["Miami gets 3 purple"]),
    ],
)
def test_what_a_lesson_says_has_happened_does_happen_in_that_order(name, told):
    lines = (happening.text for happening in find(name).start(len(find(name).steps)).log)
    assert [words for words in told if not any(words in line for line in lines)] == []


def test_another_way_to_the_goal_counts():
    assert after("moving", 0, "drive Washington", "drive Montreal", "drive Chicago")[:2] == ("going", 1)


def test_a_stray_player_is_stuck_only_once_the_actions_or_the_turn_are_gone():
    assert after("moving", 0, "drive Miami") == ("going", 0, ())
    assert after("moving", 0, "drive Miami", "drive Bogota", "drive Lima", "drive Santiago").state == "stuck"
    assert after("moving", 0, "pass", "continue").state == "stuck"
    assert after("events", 0, "continue", "continue").state == "stuck"  # The game is lost.
