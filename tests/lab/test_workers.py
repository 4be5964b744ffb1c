from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from threading import Event

from pandemic.lab.workers import HELD_PER_WORKER, Workers


def test_results_come_in_order_and_tasks_are_taken_only_as_room_comes_free():
    room = 2 * HELD_PER_WORKER
    full = Event()
    tasks = count()

    def work(task):
        if task == room - 1:
            full.set()
        if task == 0:
            full.wait()  # The first result comes last of all that may be held.
        return task

    with ThreadPoolExecutor(2) as executor:
        results = Workers(executor, lambda: 2).in_order(work, tasks)
        assert next(results) == 0
        assert next(tasks) == room
        assert list(islice(results, room - 1)) == list(range(1, room))
