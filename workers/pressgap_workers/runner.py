"""Run jobs in a fixed number of slots. `pressgap serve` and `pressgap worker` use the same runner."""

import logging
import socket
import threading
import uuid
from collections.abc import Callable

from pressgap_workers.attempt import Attempt
from pressgap_workers.child import Child
from pressgap_workers.compute import warm_up
from pressgap_workers.database import Database
from pressgap_workers.leases import Leases
from pressgap_workers.periodic import repeat, survive
from pressgap_workers.settings import Settings

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 1


class Runner:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._leases = Leases(database, settings.lease_seconds)
        self._id = uuid.uuid4().hex
        self._stopping = threading.Event()
        self._changed = threading.Condition()
        self._idle: list[Child] = []
        self._attempts: set[Attempt] = set()
        self._busy = 0

    def start(self, publish: Callable[[], None]) -> None:
        """`publish` must lead to a call of `work`, here or in another process. It may get lost."""
        self._idle = [Child("jobs", warm_up) for _ in range(self._settings.slots)]
        survive(self._announce)
        repeat(self._announce, self._settings.lease_seconds / 4, until=self._stopping)
        repeat(lambda: self._sweep(publish), _SWEEP_SECONDS, until=self._stopping)
        log.info("runner ready")

    def work(self) -> None:
        """Take a slot, if one is free, and run jobs until none can be claimed."""
        with self._changed:
            if not self._idle or self._stopping.is_set():
                return
            child = self._idle.pop()
            self._busy += 1
        try:
            while not self._stopping.is_set():
                child = self._revive(child)
                if not self._run_next(child):
                    break
        finally:
            with self._changed:
                self._idle.append(child)
                self._busy -= 1
                self._changed.notify_all()

    def interrupt(self) -> None:
        """Take no more jobs, and hand back those that are running."""
        with self._changed:
            self._stopping.set()
            for attempt in self._attempts:
                attempt.interrupt()

    def stop(self) -> None:
        self.interrupt()
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, timeout=self._settings.lease_seconds)
            for child in self._idle:
                child.close()
        survive(lambda: self._leases.withdraw(self._id))

    def _run_next(self, child: Child) -> bool:
        job = self._leases.claim()
        if not job:
            return False
        attempt = Attempt(job, child, self._database, self._leases, self._settings)
        with self._changed:
            self._attempts.add(attempt)
            busy_slots = len(self._attempts)
            if self._stopping.is_set():
                attempt.interrupt()
        try:
            attempt.run(busy_slots, self._stopping)
        finally:
            with self._changed:
                self._attempts.remove(attempt)
        if job["large"]:
            child.kill()  # Only ending the process gives all of its memory back.
        return True

    def _revive(self, child: Child) -> Child:
        if child.alive:
            return child
        child.close()
        return Child("jobs", warm_up)

    def _announce(self) -> None:
        self._leases.announce(self._id, socket.gethostname(), self._settings.slots)

    def _sweep(self, publish: Callable[[], None]) -> None:
        """Replace dead children, and lost messages. Only a runner with a free slot asks, so none pile up."""
        with self._changed:
            if not self._stopping.is_set():
                self._idle = [self._revive(child) for child in self._idle]
        if self._idle and self._leases.any_claimable():
            publish()
