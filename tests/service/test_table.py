"""The job table and its migrations, on both databases."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from pressgap.errors import PressgapError
from pressgap_workers.database import Database
from pressgap_workers.failures import CRASHED
from pressgap_workers.housekeeping import apply_retention
from pressgap_workers.jobs import Jobs, Submission
from pressgap_workers.leases import Leases
from pressgap_workers.payloads import read_payload, write_payload
from pressgap_workers.settings import Settings
from pressgap_workers.tables import metadata
from tests.service.servers import eventually


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request, tmp_path):
    if request.param == "sqlite":
        return Settings(database_url=f"sqlite:///{tmp_path}/new/jobs.sqlite")
    return Settings(database_url=request.getfixturevalue("postgres").new_url())


@pytest.fixture
def database(settings):
    database = Database(settings)
    database.migrate()
    yield database
    database.engine.dispose()


@pytest.fixture
def jobs(database, settings):
    return Jobs(database, settings, "desk", "comparison")


def submit(jobs, content=b"{}"):
    return jobs.submit(Submission("comparison", "A and B", 2, None, "fingerprint", content), None)["id"]


def test_the_migrations_build_the_declared_schema(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_processes_that_start_together_all_migrate(settings):
    script = (
        "import sys, alembic.command, psycopg; from pressgap_workers.database import Database, Settings;"
        "db = Database(Settings(database_url=sys.argv[1])); print(flush=True); input(); db.migrate()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    processes = [
        subprocess.Popen([sys.executable, "-c", script, settings.database_url], **pipes) for _ in range(3)
    ]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0, 0, 0]


def test_a_database_from_a_later_release_is_refused(database):
    database.run(sa.text("UPDATE alembic_version SET version_num = 'later'"))
    with pytest.raises(PressgapError, match="later release"):
        database.migrate()


def test_a_transaction_that_fails_leaves_nothing(database, jobs):
    job_id = submit(jobs)
    with pytest.raises(ZeroDivisionError), database.transaction() as connection:
        write_payload(connection, job_id, "result", b"half")
        raise ZeroDivisionError
    assert read_payload(database, job_id, "result") == b""


def test_retention_goes_on_deleting_finished_jobs_and_no_others(database, settings, jobs):
    waiting, ended, stop = submit(jobs), submit(jobs), threading.Event()
    apply_retention(database, settings.model_copy(update={"retention_days": 0.2 / 86_400}), stop)
    try:
        jobs.cancel(ended)
        eventually(lambda: not jobs.get(ended))
    finally:
        stop.set()
    assert jobs.get(waiting) and not read_payload(database, ended, "input")


def test_each_job_is_claimed_once(database, jobs):
    ids = [submit(jobs) for _ in range(10)]
    with ThreadPoolExecutor(8) as pool:
        claims = list(pool.map(lambda _: Leases(database, 60).claim(), range(16)))
    assert sorted(claim["id"] for claim in claims if claim) == sorted(ids)


def test_only_the_latest_attempt_can_change_a_job(database, jobs):
    job_id, leases = submit(jobs), Leases(database, 60)
    stale = Leases(database, -1).claim()
    assert leases.expire() == [job_id]
    current = leases.claim()
    assert leases.expire() == []
    assert not leases.renew(stale, "encoding", 1, 2)
    assert (
        not leases.succeed(stale, b"stale")
        and not leases.fail(stale, CRASHED)
        and not leases.hand_back(stale)
    )
    assert leases.succeed(current, b"current") and not leases.succeed(current, b"again")
    assert read_payload(database, job_id, "result") == b"current"


def test_lost_leases_count_as_crashes_but_handing_back_does_not(database, jobs):
    job_id, leases = submit(jobs), Leases(database, -1)
    for _ in range(5):
        leases.hand_back(leases.claim())
    statuses = []
    while leases.claim():
        leases.expire()
        statuses.append(jobs.get(job_id)["status"])
    assert statuses == ["queued", "queued", "failed"]


def test_large_jobs_leave_one_slot_of_all_the_workers(database, jobs):
    content = bytes(range(256)) * 20_000
    large, small = [submit(jobs, content) for _ in range(3)], submit(jobs)
    leases = Leases(database, 60)
    leases.announce("first", "host", 1)
    leases.announce("second", "host", 2)
    assert [job["id"] for job in iter(leases.claim, None)] == [*large[:2], small]
    assert read_payload(database, large[0], "input") == content
