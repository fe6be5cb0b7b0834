"""Background work that outlives its own errors."""

import logging
import threading
from collections.abc import Callable

from pressgap_workers.database import UNAVAILABLE, describe

log = logging.getLogger(__name__)


def repeat(action: Callable[[], object], every: float, until: threading.Event, rest: float = 0) -> None:
    """Run `action` in a thread of its own, now and then regularly. After an error, wait `rest` longer."""

    def loop() -> None:
        while not until.is_set():
            until.wait(every if survive(action) else every + rest)

    threading.Thread(target=loop, daemon=True).start()


def survive(action: Callable[[], object]) -> bool:
    """Run `action`, and log rather than raise."""
    try:
        action()
    except UNAVAILABLE as error:
        log.warning("database unavailable", extra={"reason": describe(error)})
        return False
    except Exception:
        log.exception("background work failed")
        return False
    return True
