import pytest

from pandemic import Game, bots
from pandemic.coach.editor import Sketch, complete

ALL = {"expansions": ["state-of-emergency", "on-the-brink"], "house_rules": ["exposure", "station-upgrades"]}
OPTIONS = [
    {},
    {"players": 4, "epidemics": 6, "edition": 1, "hands": "closed"},
    {"board": "wide-world", "players": 3},
    ALL | {"challenges": ["superbug", "hinterlands", "emergency-events"]},
    ALL | {"challenges": ["mutation", "virulent-strain", "quarantines"], "epidemics": 5},
]
OUT_OF_SIGHT = ("rules", "seed", "player_deck", "infection_deck", "player_piles", "seen_on_top")


def turn_starts(options, seed):
    game, bot, turn = Game.new(seed=seed, **options), bots.load("random", seed=seed), None
    while not game.result:
        if game.phase == "actions" and game.turn != turn:
            turn = game.turn
            yield game
        game.play(bot.choose(game))


def sketch_of(game):
    facts = {key: value for key, value in game.position().items() if key not in OUT_OF_SIGHT}
    return Sketch(facts | {"removed": game.view()["removed"]}, game.view()["infection_removed"])


def base(deck_size=None, **facts):
    players = [{"role": "Medic", "hand": ["Paris"]}, {"role": "Scientist", "hand": []}]
    return complete(Game.new(), Sketch({"players": players, **facts}, deck_size=deck_size))


@pytest.mark.parametrize("options", OPTIONS)
def test_copying_a_game_gives_the_knowledge_that_its_players_have(options):
    for seed in range(3):
        for game in turn_starts(options, seed):
            if game.position()["seen_on_top"]:
                continue
            copied = complete(Game.new(**options), sketch_of(game))
            assert copied.view["player_piles"] == game.view()["player_piles"]
            assert copied.game.summary() == game.summary()


def test_unlisted_discards_are_guessed_to_fit_the_counted_deck_cures_first():
    copied = base(deck_size=35, epidemics_drawn=1, cured=["red"])
    reds = {place.name for place in copied.game.board.places if place.disease == "red"}
    assert (copied.view["player_deck_size"], copied.guessed, copied.misfit) == (35, 20, None)
    assert set(copied.view["player_discard"][:5]) <= reds
    assert copied.game.summary().epidemic_chance == pytest.approx(2 / 11)  # Two piles of 12, and 11 of the third.


def test_the_decks_are_dealt_anew_each_time():
    first, second = base(deck_size=49), base(deck_size=49)
    assert first.view == second.view
    assert first.game.position()["player_deck"] != second.game.position()["player_deck"]


def test_a_deck_that_does_not_fit_the_epidemics_is_pointed_out():
    assert base().misfit == "undealt"
    assert base(deck_size=20).misfit == "small"
    assert base(deck_size=45, epidemics_drawn=2).misfit == "large"


@pytest.mark.parametrize(
    ("facts", "reason"),
    [({"deck_size": 57}, "at most 56"), ({"deck_size": 3}, "at least 9"), ({"epidemics_drawn": 5}, "only 4 epidemic")],
)
def test_impossible_counts_are_refused_with_the_limit(facts, reason):
    with pytest.raises(ValueError, match=reason):
        base(**facts)
