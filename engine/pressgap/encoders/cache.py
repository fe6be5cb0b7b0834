"""A bounded store of encoded texts, shared between processes. It holds hashes and numbers, never text."""

import logging
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

logger = logging.getLogger(__name__)

_SCHEMA = """
PRAGMA page_size = 16384;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS entries (key BLOB NOT NULL UNIQUE, checksum INTEGER NOT NULL, value BLOB NOT NULL);
"""


class VectorCache:
    """Any failure is a miss: the cache only ever saves time."""

    def __init__(self, path: Path, max_bytes: int) -> None:
        self._path, self._max_bytes = path, max_bytes

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found = {}
        if self._max_bytes:
            with self._forgiving(), closing(self._connect()) as database:
                for key in keys:
                    row = database.execute(
                        "SELECT checksum, value FROM entries WHERE key = ?", [key]
                    ).fetchone()
                    if row and isinstance(row[1], bytes) and row[0] == zlib.crc32(key + row[1]):
                        found[key] = row[1]
        return found

    def put(self, entries: Mapping[bytes, bytes]) -> None:
        if self._max_bytes and entries:
            rows = [(key, zlib.crc32(key + value), value) for key, value in entries.items()]
            with self._forgiving(), closing(self._connect()) as database, database:
                database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
                self._evict_oldest(database)

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # Token vectors say something of the text, so other users of the machine may not read them.
        if not self._path.exists():
            self._path.touch(mode=0o600)
        database = sqlite3.connect(self._path, timeout=10)
        database.executescript(_SCHEMA)
        return database

    def _evict_oldest(self, database: sqlite3.Connection) -> None:
        used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, "
        used += "pragma_freelist_count, pragma_page_size"
        oldest = "DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries ORDER BY rowid LIMIT 64)"
        while database.execute(used).fetchone()[0] > self._max_bytes and database.execute(oldest).rowcount:
            pass

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            logger.info("The vector cache failed: %s", error)
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
            ):
                for suffix in ("", "-wal", "-shm"):
                    with suppress(OSError):
                        Path(f"{self._path}{suffix}").unlink()
