import random

import pytest

from pandemic import Game, bots, plugins
from pandemic.engine.codes import PLACE, first_of, seat_of
from pandemic.engine.cubes import remove_cubes
from pandemic.engine.decks import note_infection_order
from pandemic.engine.pieces import Role
from pandemic.engine.verbs import Verb
from tests.bots.mining import changed, every_ending, play_on, play_turn, turn_starts, without_events
from tests.random_games import random_options
from tests.scenarios import play, scenario

BOXES = ["state-of-emergency", "on-the-brink"]
MIXES = [
    {"players": 2},
    {"players": 4, "epidemics": 6},
    {"players": 4, "expansions": BOXES, "challenges": ["superbug", "hinterlands", "emergency-events"]},
    {"players": 5, "expansions": BOXES, "challenges": ["mutation", "virulent-strain"], "house_rules": ["exposure"]},
]


def load(name, seed=1):
    return bots.load(name, seed, effort=0.02 if name == "champion" else None)


both = pytest.mark.parametrize("name", ["quick", "champion"])


@both
@pytest.mark.parametrize("options", MIXES)
def test_hidden_cards_and_the_seed_never_change_a_move(name, options):
    game = Game.new(seed=3, **options)
    bot, twin_bot = load(name), load(name)
    differed = 0
    while game.result is None:
        twin = Game.from_view(game.view(), seed=game.move_count)
        differed += twin.position()["player_deck"] != game.position()["player_deck"]
        move = bot.choose(game)
        assert twin_bot.choose(twin) == move
        game.play(move)
    assert differed > 20


@both
def test_a_bot_leaves_the_game_alone_and_repeats_itself(name):
    game = Game.new(players=3, seed=5)
    before = game.position()
    bot = load(name)
    bot.choose(game)
    assert game.position() == before
    play_on(Game.new(players=2, seed=6), bot)
    assert play_on(game.copy(), bot).record() == play_on(game.copy(), load(name)).record()


def test_quick_wins_most_games():
    last_turns = {game.seed: game for game in turn_starts(24)}
    assert sum(play_turn(game, load("quick")).result == "won" for game in last_turns.values()) >= 12


@pytest.mark.parametrize("seed", range(16))
def test_seat_by_seat_bots_finish_any_game_with_their_own_cards(seed):
    try:
        game = Game.new(seed=seed, **random_options(random.Random(seed)))
    except ValueError:
        game = Game.new(seed=seed, **MIXES[seed % len(MIXES)])
    bot = load("quick")
    while game.result is None:
        assert game.move_count < 2000
        awaited = game.awaited
        for seat in sorted(range(len(game.roles)), key=awaited.__contains__):
            move = bot.choose(game, seat)
            if move is not None:
                break
        game.play(move, seat)


def test_one_seat_never_counts_on_anothers_event():
    game = scenario(
        "Scientist in Santiago: Paris, Milan, Essen, London",
        "Medic in Lima: Airlift",
        cured=["red", "black", "yellow"],
        actions=1,
    )
    assert str(load("quick").choose(game)) == "airlift Atlanta, Scientist"
    assert load("quick").choose(game, 0).seat == 0
    assert str(load("quick").choose(game, 1)) == "airlift Atlanta, Scientist"
    assert load("quick").choose(changed(game, cured=[], eradicated=[]), 1) is None


def test_a_users_own_role_is_played_with_its_power(monkeypatch):
    class Spray(Verb):
        name = "spray"
        arguments = (PLACE,)

        def list_moves(self, state, seat, moves):
            for place in range(state.rules.place_count):
                if state.cubes_at(place, state.rules.colour_of[place]):
                    moves.add(self.move(seat, place))

        def apply(self, state, move):
            remove_cubes(state, first_of(move), state.rules.colour_of[first_of(move)], 3, seat_of(move))

    class Pilot(Role):
        name = "Crop Pilot"

        def actions(self):
            return [Spray()]

    class EntryPoint:
        def load(self):
            return Pilot

    monkeypatch.setattr(plugins, "installed", lambda: {"Crop Pilot": EntryPoint()})
    game = play_on(Game.new(roles=["Crop Pilot", "Scientist"], seed=1), load("quick"))
    assert game.result == "won"
    assert "spray" in {move.verb for move in game.history()}


@both
def test_a_win_within_the_turn_is_always_taken(name):
    late = [game for game in turn_starts(24) if len(game.position()["cured"]) >= 2]
    winnable = [game for game in late if bots.winning_moves(game) is not None]
    assert len(winnable) >= 12
    assert all(play_turn(game, load(name)).result == "won" for game in winnable)


def doomed_unless_careful(game):
    """One outbreak from the end, with the next Infection cards known and no Epidemic due."""
    game = changed(without_events(game), outbreaks=7, actions=2)
    state = game.state.copy()
    note_infection_order(state, 4)
    return Game(game.rules, state, None)


def survives(game):
    return play_turn(game, bots.load("random", 0)).result in (None, "won")


@both
def test_a_sure_loss_is_avoided_when_it_can_be(name):
    saved = 0
    for start in turn_starts(24):
        game = doomed_unless_careful(start)
        if game.summary().epidemic_chance or len(game.position()["player_deck"]) < 2:
            continue
        if not survives(play(game.copy(), "pass")) and any(map(survives, every_ending(game))):
            ending = play_on(game.copy(), load(name), lambda game: game.phase == "draw")
            futures = [Game.from_view(ending.view(), seed) for seed in range(20)]  # A lucky draw may be its plan.
            assert any(play_turn(future, load("quick")).result in (None, "won") for future in futures)
            saved += 1
    assert saved >= 3


@both
@pytest.mark.parametrize("event", ["One Quiet Night", "Forecast"])
def test_an_event_is_played_to_stay_alive(name, event):
    game = scenario(
        f"Scientist in Atlanta: {event}", "Medic in Lima", cubes={"red": "Tokyo 3"}, infect="Tokyo", outbreaks=7
    )
    state = game.state.copy()
    note_infection_order(state, 1)
    game = play(Game(game.rules, state, None), "pass")
    assert play_turn(game, load(name)).result is None


@both
def test_a_discard_keeps_the_cards_of_a_cure(name):
    game = scenario(
        "Medic in Lima: Paris, Milan, Essen, London, Madrid, Delhi",
        "Scientist in Atlanta",
        deck="Tokyo, Riyadh, Lagos, Seoul",
        cured=["red", "black", "yellow"],
    )
    assert play_on(play(game, "pass; continue"), load(name)).result == "won"


def test_the_cards_of_a_cure_are_chosen():
    """Only the Atlanta card, if it is kept back, can still take the Scientist to the outbreak that would end it all."""
    game = scenario(
        "Scientist in Atlanta: Atlanta, Paris, Milan, Essen, London",
        "Medic in Lima",
        cubes={"red": "Sydney 3"},
        infect="Sydney",
        outbreaks=7,
        actions=3,
    )
    state = game.state.copy()
    note_infection_order(state, 1)
    after = play_turn(Game(game.rules, state, None), load("quick"))
    assert after.result is None
    assert "cure blue, Essen, London, Milan, Paris" in map(str, after.history())


def test_a_set_is_not_hoarded_for_the_purple_cure():
    game = scenario(
        "Dispatcher in Atlanta: Paris, Milan, Essen, London, Madrid, Lima, Cairo",
        "Researcher in Tokyo: Seoul",
        rules={"challenges": ["superbug"]},
        cubes={"purple": "Sydney 1, Delhi 1"},
    )
    assert "blue" in play_turn(game, load("quick")).position()["cured"]


def test_the_field_operative_saves_up_samples_for_cures():
    games = [Game.new(roles=["Field Operative", "Medic"], expansions=["on-the-brink"], seed=seed) for seed in range(8)]
    histories = [play_on(game, load("quick")).history() for game in games]
    assert sum(any(move.verb == "sample-cure" for move in history) for history in histories) >= 2


def test_quick_often_beats_the_superbug():
    games = [Game.new(players=3, challenges=["superbug"], seed=seed) for seed in range(10)]
    assert sum(play_on(game, load("quick")).result == "won" for game in games) >= 3


def test_a_bot_says_what_it_is_after_when_a_plan_begins():
    game = scenario(
        "Scientist in Chicago: Paris, Milan, Essen, London", "Medic in Lima", cured=["red", "black", "yellow"]
    )
    bot = load("quick")
    game.play(bot.choose(game))
    assert bot.aim() == "Win the game."
    bot.choose(game)
    assert bot.aim() == ""


@pytest.mark.parametrize(
    ("name", "how", "message"),
    [
        ("quick", {"effort": 2}, "only the champion's"),
        ("champion", {"effort": -1}, "from 0 to 100"),
        ("champion", {"effort": float("nan")}, "from 0 to 100"),
        ("random", {"weights": __file__}, "has none"),
        ("quick", {"weights": __file__}, "not weights"),
    ],
)
def test_wrong_arguments_are_refused(name, how, message):
    with pytest.raises(ValueError, match=message):
        bots.load(name, **how)
