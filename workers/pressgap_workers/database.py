"""The connection to SQLite or PostgreSQL. All that differs between the two is here."""

import logging
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from pressgap.errors import PressgapError
from pressgap_workers.settings import Settings

log = logging.getLogger(__name__)

# The database is away or busy; the same request may well work later.
UNAVAILABLE = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError, sa.exc.TimeoutError)

_PATIENCE_SECONDS = 60
_POSTGRES_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "20000", "keepalives_idle": "10"}
# PostgreSQL takes a paused process's locks away; SQLite has one writer at a time.
_POSTGRES_BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'"
_SQLITE_BEGIN = "BEGIN IMMEDIATE"


class Database:
    def __init__(self, settings: Settings) -> None:
        url = _url(settings)
        self._file = Path(str(url.database)) if url.drivername == "sqlite" else None
        self.engine = sa.create_engine(
            url,
            connect_args={"timeout": _PATIENCE_SECONDS} if self._file else {},
            # Only `transaction` opens one. No ping precedes a statement either: after a restart, the
            # first error empties the pool, and the sweep of leases meets that error within a second.
            isolation_level="AUTOCOMMIT",
            pool_size=10,
            hide_parameters=True,
        )
        if self._file:
            sa.event.listen(self.engine, "connect", _configure_sqlite)
        clock = (
            "((julianday('now') - 2440587.5) * 86400.0)"
            if self._file
            else "CAST(EXTRACT(EPOCH FROM clock_timestamp()) AS double precision)"
        )
        self.now = sa.literal_column(clock, sa.Double)

    def run(self, statement: sa.Executable, **values: object) -> Sequence[sa.RowMapping]:
        """One statement that commits itself, so that a process paused midway holds no lock."""
        with self.engine.connect() as connection:
            rows = connection.execute(statement, values)
            return rows.mappings().all() if rows.returns_rows else []

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql(_SQLITE_BEGIN if self._file else _POSTGRES_BEGIN)
            yield connection

    def lock(self, connection: sa.Connection, name: str) -> None:
        """Keep out other transactions that ask for the same name, until this one ends."""
        if not self._file:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))

    def erase_deleted(self) -> None:
        """SQLite zeroes deleted pages, but its write-ahead log still holds their old contents."""
        # It reports being busy, without waiting, while another checkpoint runs.
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._file and self.run(sa.text("PRAGMA wal_checkpoint(TRUNCATE)"))[0]["busy"]:
            if time.monotonic() > deadline:
                log.warning("deleted text stays in the write-ahead log until the next deletion or start")
                return
            time.sleep(0.05)

    def migrate(self) -> None:
        """Create or upgrade the tables. Processes that start together take turns."""
        from alembic import command, config, util

        alembic = config.Config()
        alembic.set_main_option("script_location", "pressgap_workers:migrations")
        try:
            with self._file_lock(), self.transaction() as connection:
                self.lock(connection, "migrations")
                alembic.attributes["connection"] = connection
                command.upgrade(alembic, "head")
            self.erase_deleted()  # In case the last process died while deleting.
        except util.CommandError:
            raise PressgapError("The database was written by a later release; upgrade pressgap.") from None
        except (OSError, sa.exc.DBAPIError) as error:
            place = self._file or self.engine.url.set(query={})
            raise PressgapError(f"Cannot use the database at {place}: {describe(error)}") from None

    def _file_lock(self) -> AbstractContextManager[object]:
        """Turning on SQLite's write-ahead log fails at once, without waiting, if another process does too."""
        if not self._file:
            return nullcontext()
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._file.exists():
            self._file.touch(mode=0o600)
        return FileLock(f"{self._file}.lock")


def describe(error: Exception) -> str:
    """The driver's first line; later ones may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _url(settings: Settings) -> sa.URL:
    if not settings.database_url:
        return sa.URL.create("sqlite", database=str(settings.data_dir.expanduser() / "jobs.sqlite"))
    try:
        url = sa.make_url(settings.database_url)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise PressgapError(
        "PRESSGAP_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
    )


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
