"""Moves as text, and the reasons for refusing them."""

import pytest

from pandemic import IllegalMove
from tests.scenarios import play, refusal, scenario

BLUE = "Milan, Paris, Essen, Madrid, London"


def table(**facts):
    return scenario(
        f"Dispatcher in Atlanta: {BLUE}, Sao Paulo, Atlanta",
        "Researcher in Atlanta: St. Petersburg, Airlift, Government Grant, One Quiet Night, Forecast",
        "Medic in Lima: Resilient Population",
        **{"stations": ["Atlanta", "Lima"], "cubes": {"black": "Atlanta 1"}, "infection_discard": ["Paris"]} | facts,
    )


@pytest.mark.parametrize(
    ("text", "seat", "label"),
    [
        ("drive Chicago", 0, "Drive to Chicago"),
        ("direct Sao Paulo", 0, "Fly direct to Sao Paulo"),
        ("charter Lima", 0, "Charter a flight to Lima"),
        ("shuttle Lima", 0, "Shuttle to Lima"),
        ("drive Bogota, Medic", 0, "Drive the Medic to Bogota"),
        ("join Lima, Dispatcher", 0, "Send the Dispatcher to the pawn in Lima"),
        ("treat black", 0, "Treat black"),
        ("give Atlanta, Researcher", 0, "Give Atlanta to the Researcher"),
        ("take St. Petersburg, Researcher", 0, "Take St. Petersburg from the Researcher"),
        ("cure blue, Essen, London, Madrid, Milan, Paris", 0, "Cure blue with Essen, London, Madrid, Milan, Paris"),
        ("pass", 0, "Give up the remaining actions"),
        ("airlift Sydney, Medic", 1, "Airlift the Medic to Sydney"),
        ("government-grant Sydney", 1, "Build a research station in Sydney"),
        ("one-quiet-night", 1, "Play One Quiet Night"),
        ("forecast", 1, "Play Forecast"),
        ("resilient-population Paris", 2, "Remove the Infection card of Paris"),
    ],
)
def test_each_form(text, seat, label):
    move = table().parse(text)
    assert (str(move), move.seat, move.label) == (text, seat, label)
    assert text in map(str, table().legal_moves(seat))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  DIRECT \t são   paulo \r\n", "direct Sao Paulo"),
        ("direct Sa\u0303o\u00a0Paulo", "direct Sao Paulo"),
        ("charter Bogotá", "charter Bogota"),
        ("take st petersburg ,researcher", "take St. Petersburg, Researcher"),
        ("One Quiet Night", "one-quiet-night"),
        ("government grant new york", "government-grant New York"),
        ("drive Miami, Dispatcher", "drive Miami"),
        (f"cure Blue, {BLUE}", "cure blue, Essen, London, Madrid, Milan, Paris"),
    ],
)
def test_input_is_forgiving(typed, meant):
    assert str(table().parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dr chi", "drive Chicago"),
        ("dr w", "drive Washington"),
        ("air syd, med", "airlift Sydney, Medic"),
        ("tr", "treat black"),
        ("cu b, e, l, ma, mi, p", "cure blue, Essen, London, Madrid, Milan, Paris"),
    ],
)
def test_prefixes_are_read_only_on_request(typed, meant):
    assert str(table().parse(typed, abbreviated=True)) == meant
    assert refusal(table(), typed).startswith("This game has no move called")


@pytest.mark.parametrize(
    ("typed", "reason"), [("d chi", "'d' could be drive or direct"), ("charter mo", "'mo' could be Montreal or Moscow")]
)
def test_an_ambiguous_prefix_is_refused_with_the_choices(typed, reason):
    with pytest.raises(IllegalMove, match=f"^{reason}$"):
        table().parse(typed, abbreviated=True)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "No move was given"),
        ("drive " + "x" * 500, "A move is at most 500 characters long"),
        ("drve Chicago", "This game has no move called 'drve' (did you mean drive?)"),
        ("drive Chicgo", "This game has no city called 'Chicgo' (did you mean Chicago?)"),
        ("drive \x1b[2J", "This game has no city called '\\x1b[2J'"),
        ("drive", "Something is missing: write drive CITY"),
        ("drive Chicago,", "Something is missing after the last comma"),
        ("drive Chicago, Scientist", "This game has no player called 'Scientist'"),
        ("drive Chicago, Medic, Lima", "Too many arguments: write drive CITY, PLAYER"),
        ("pass now", "Too many arguments: write pass"),
        ("airlift Sydney", "Something is missing: write airlift CITY, PLAYER"),
        ("treat green", "This game has no colour called 'green'"),
        ("cure blue", "There is a choice of cards: name them, as in cure blue, Atlanta, Essen, London, Madrid, Paris"),
        ("cure blue, Paris, Paris", "Paris is named twice"),
        ("cure blue, Chicago", "The Dispatcher does not hold the Chicago card"),
        ("cure red", "This cure takes 5 red City cards, and the Dispatcher has 0"),
        ("store Airlift", "Only the Contingency Planner can do that, on their own turn"),
        ("next Paris", "This is no time for 'next'. Take an action."),
        ("quarantine", "This game has no move called 'quarantine'"),
    ],
)
def test_a_refusal_gives_its_reason(typed, reason):
    assert refusal(table(), typed) == reason


def test_a_refusal_lists_the_words_that_a_verb_takes():
    game = table(rules={"house_rules": ["station-upgrades"]})
    assert refusal(game, "upgrade") == "Something is missing: write upgrade clinic|laboratory|airport|archive, CARD"
    assert refusal(game, "upgrade spa, Paris") == "'spa' is not one of clinic, laboratory, airport, archive"


def test_refusals_outside_the_actions_say_what_is_awaited():
    game = play(table(draw="Epidemic"), "pass")
    assert refusal(game, "drive Miami") == "This is no time for 'drive'. The actions are over. Continue to draw cards."
    game.play("continue")
    assert refusal(game, "forecast").startswith("Forecast cannot be played at this moment. The Infection discard")
    game.play("continue")
    assert refusal(game, "continue") == "You cannot continue yet. Too many cards: discard one, or play an event."
    assert refusal(game, "discard Airlift") == "The Dispatcher has no Airlift card to discard"
    assert refusal(scenario(), "forecast") == "Nobody holds Forecast"


@pytest.mark.parametrize("typed", ["cure blue", "build", "charter Lima", "direct Paris", "c", "forecast", "f"])
def test_a_refusal_tells_another_seat_nothing_of_a_closed_hand(typed):
    reasons = set()
    for cards in (f"{BLUE}, Tokyo, Forecast", "Lima, Osaka, Cairo, Delhi, Lagos, Seoul, Miami"):
        game = scenario(f"Medic in Tokyo: {cards}", "Scientist in Lima", rules={"hands": "closed"})
        with pytest.raises(IllegalMove) as refused:
            game.parse(typed, 1, abbreviated=True)
        reasons.add(str(refused.value))
    assert len(reasons) == 1
