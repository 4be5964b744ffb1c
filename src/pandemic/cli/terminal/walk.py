"""`go`: several steps in one."""

from collections import deque

from pandemic import Game, IllegalMove, Move
from pandemic.cli.terminal.scene import Scene
from pandemic.printing import counted


def walk(scene: Scene, pawn: int, goal: str) -> list[Move]:
    """The fewest legal moves that take a pawn to the goal and spend no card. Raises IllegalMove if there are none.

    It tries the moves themselves, so it follows whatever the roles and effects in play allow or forbid.
    """
    game = scene.game
    start = scene.players[pawn]["city"]
    if game.phase != "actions":
        raise IllegalMove(f"You cannot travel now. {scene.summary.prompt}")
    if start == goal:
        raise IllegalMove(f"The {game.roles[pawn]} is already in {goal}")
    reached = {start}
    queue: deque[tuple[Game, list[Move]]] = deque([(game, [])])
    while queue:
        before, route = queue.popleft()
        for move in before.legal_moves(game.turn):
            if not move.travel or move.pawn != pawn or (place := move.targets[0].name) in reached:
                continue
            if move.spends or move.reveals:
                continue
            if place == goal:
                return [*route, move]
            reached.add(place)
            after = before.copy()
            after.play(move)
            queue.append((after, [*route, move]))
    if pawn != game.turn and len(reached) == 1:
        raise IllegalMove(f"The {game.roles[game.turn]} cannot move the {game.roles[pawn]}'s pawn")
    road = _road(scene, start, goal)
    raise IllegalMove(
        f"{goal} is out of reach with {counted(scene.view['actions'], 'action')} and no card. "
        f"By road it is {counted(len(road), 'step')}: {', '.join(road)}"
    )


def _road(scene: Scene, start: str, goal: str) -> list[str]:
    roads: dict[str, list[str]] = {start: []}
    queue = deque([start])
    while goal not in roads:
        here = queue.popleft()
        for place in scene.links[here]:
            if place not in roads:
                roads[place] = [*roads[here], place]
                queue.append(place)
    return roads[goal]
