"""Upkeep of the job table. Every process does it; doing it twice is harmless."""

import logging
import threading

from pressgap_workers.database import Database
from pressgap_workers.leases import Leases
from pressgap_workers.periodic import repeat
from pressgap_workers.settings import Settings
from pressgap_workers.tables import jobs

log = logging.getLogger(__name__)


def expire_leases(database: Database, settings: Settings, until: threading.Event) -> None:
    leases = Leases(database, settings.lease_seconds)
    reachable = 0

    def sweep() -> None:
        # After an outage every lease looks lost. Give the runners a few seconds to renew theirs.
        nonlocal reachable
        streak, reachable = reachable, 0
        if streak < 2:
            leases.live_slots()
        else:
            for job_id in leases.expire():
                log.warning("lease expired", extra={"job": job_id})
        reachable = streak + 1

    repeat(sweep, 1, until)


def apply_retention(database: Database, settings: Settings, until: threading.Event) -> None:
    if not settings.retention_days:
        return
    seconds = settings.retention_days * 86_400

    def sweep() -> None:
        old = jobs.delete().where(jobs.c.finished_at < database.now - seconds).returning(jobs.c.id)
        deleted = database.run(old)
        for job in deleted:
            log.info("job expired", extra={"job": job["id"]})
        if deleted:
            database.erase_deleted()

    repeat(sweep, min(60, seconds / 2), until)
