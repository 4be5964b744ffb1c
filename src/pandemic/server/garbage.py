"""When the server makes a full garbage collection, which stops every table: for most of a second with 1,000."""

import gc
import sys

GROWTH = 1.5


class Collector:
    """Play leaves no old cycles behind, and a closed socket only a few. So it waits until memory has really grown."""

    def __init__(self) -> None:
        self._most_in_use = sys.getallocatedblocks()

    def take_over(self) -> None:
        """From now on Python collects only young objects by itself, and never looks at the libraries again."""
        gc.freeze()
        gc.set_threshold(700, 5, 2**30)

    async def check(self) -> None:
        if sys.getallocatedblocks() > GROWTH * self._most_in_use:
            gc.collect()
            self._most_in_use = max(self._most_in_use, sys.getallocatedblocks())
