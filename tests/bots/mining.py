"""Positions from the bots' own games, and a search with no shortcuts to check the bots against."""

from functools import cache

from pandemic import Game, bots


def play_on(game, bot, until=lambda game: False):
    while game.result is None and not until(game):
        game.play(bot.choose(game))
    return game


def play_turn(game, bot):
    turn = game.state.turns_played
    return play_on(game.copy(), bot, lambda game: game.state.turns_played != turn)


@cache
def turn_starts(games, **options):
    """The start of every turn of so many games of `quick`."""
    starts = []
    for seed in range(games):
        game = Game.new(seed=seed, **({"players": 2 + seed % 3, "epidemics": 5} | options))
        bot = bots.load("quick", seed)
        while game.result is None:
            starts.append(game)
            game = play_turn(game, bot)
    return starts


def changed(game, **keys):
    return Game.from_position(game.position() | keys)


def without_events(game):
    cities = {place.name for place in game.board.places}
    players = [
        {"role": player["role"], "city": player["city"], "hand": [card for card in player["hand"] if card in cities]}
        for player in game.position()["players"]
    ]
    return changed(game, players=players, player_discard=[])


def every_ending(game):
    """Each position in which the actions can end, by every legal move that reveals nothing."""
    if game.result is not None or game.phase == "draw":
        yield game
        return
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        if after.can_undo:
            yield from every_ending(after)
