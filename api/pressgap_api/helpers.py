"""Parse and render in other processes. A thread would hold the interpreter, and so stall every request."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import TypeVar

import anyio

from pressgap_api.problems import Refusal
from pressgap_workers.child import Child

T = TypeVar("T")

_TINY_BYTES = 256 * 2**10  # A few milliseconds of JSON: not worth the trip.
_LARGE_BYTES = 16 * 2**20
_TIME_LIMIT_SECONDS = 600


class Helpers:
    """Two processes, started on first use. Large work takes only one of them, which also bounds memory."""

    def __init__(self) -> None:
        self._idle: list[Child] = []
        self._lock = threading.Lock()
        self._processes = anyio.CapacityLimiter(2)
        self._large = anyio.Semaphore(1)

    async def run(self, load: Callable[[], Callable[[], T]], size: int, *, plain_json: bool = False) -> T:
        """`load` reads about `size` bytes when their turn comes, and returns the call to make."""
        if plain_json and size < _TINY_BYTES:
            return await anyio.to_thread.run_sync(lambda: load()())
        large = size > _LARGE_BYTES
        async with self._large if large else nullcontext():
            return await anyio.to_thread.run_sync(self._call, load, large, limiter=self._processes)

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _call(self, load: Callable[[], Callable[[], T]], large: bool) -> T:
        function = load()
        child = self._take()
        watchdog = threading.Timer(_TIME_LIMIT_SECONDS, child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            outcome: T | Refusal = child.call(partial(_or_refusal, function))
        finally:
            watchdog.cancel()
            if large:
                child.close()  # Only ending the process gives all of its memory back.
            else:
                with self._lock:
                    self._idle.append(child)
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def _take(self) -> Child:
        with self._lock:
            while self._idle:
                if (child := self._idle.pop()).alive:
                    return child
                child.close()
        return Child("requests")


def _or_refusal(function: Callable[[], T]) -> T | Refusal:
    try:
        return function()
    except Refusal as refusal:
        return refusal
