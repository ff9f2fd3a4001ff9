"""Work on answered frames that must never hold up a reply."""

import logging
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

Item = TypeVar("Item")


class SideJob(Generic[Item]):
    """A thread that takes an item only when it is idle. The others pass it by."""

    def __init__(self, work: Callable[[Item], object]) -> None:
        self._work, self._items, self._busy = work, SimpleQueue[Item](), threading.Lock()
        threading.Thread(target=self._keep_working, daemon=True).start()

    def offer(self, item: Item) -> None:
        if self._busy.acquire(blocking=False):
            self._items.put(item)

    def finish(self) -> None:
        """Waits for the item in hand, and takes no more. A thread that is inside OpenCV at exit aborts the process."""
        self._busy.acquire()

    def _keep_working(self) -> None:
        while True:
            item = self._items.get()
            try:
                self._work(item)
            except Exception:
                log.exception("Work beside the model failed. Replies are not affected.")
            finally:
                self._busy.release()
