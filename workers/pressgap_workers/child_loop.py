"""The main program of a `Child`."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import BinaryIO

from pressgap_workers.child import kill_with_descendants
from pressgap_workers.logs import configure_logging, trace

_sending = threading.Lock()


def report_progress(stage: str, done: int, total: int) -> None:
    """For functions that run in the child."""
    _send("progress", (stage, int(done), int(total)))


def main() -> None:
    _replies()
    # A service manager signals every process; the parent decides what becomes of the job.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    configure_logging()
    calls: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    warm_up = calls.get()
    if warm_up:
        # What went wrong will go wrong again in the first call, which can report it.
        with suppress(Exception):
            warm_up()
    while True:
        _answer(calls.get())


def _answer(function: Callable[[], object] | None) -> None:
    assert function
    try:
        value = function()
    except Exception as error:
        _send("raised", trace(error))
    else:
        _send("returned", value)


def _listen(calls: SimpleQueue[Callable[[], object] | None]) -> None:
    """The pipe closes when the parent ends, however it ends, and then so does this process."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception as error:
        _send("raised", trace(error))
    finally:
        kill_with_descendants(os.getpid())


@cache
def _replies() -> BinaryIO:
    """Take standard output for replies; whatever a library prints goes to standard error."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return replies


def _send(kind: str, value: object) -> None:
    with _sending, suppress(BrokenPipeError):
        pickle.dump((kind, value), _replies(), pickle.HIGHEST_PROTOCOL)
        _replies().flush()


if __name__ == "__main__":
    # Run the imported module, not this copy of it, so that `report_progress` shares its pipe.
    from pressgap_workers import child_loop

    child_loop.main()
