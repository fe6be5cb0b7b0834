"""Store and fetch a job's input or result."""

from typing import Literal

import sqlalchemy as sa

from pressgap_workers.database import Database
from pressgap_workers.tables import payloads

Role = Literal["input", "result"]
_PART_BYTES = 4 * 2**20


def write_payload(connection: sa.Connection, job_id: str, role: Role, content: bytes) -> None:
    for part, start in enumerate(range(0, len(content), _PART_BYTES)):
        values = {"job": job_id, "role": role, "part": part, "content": content[start : start + _PART_BYTES]}
        connection.execute(payloads.insert(), values)


def read_payload(database: Database, job_id: str, role: Role) -> bytes:
    """Empty if the job has been deleted."""
    parts = sa.select(payloads.c.content).filter_by(job=job_id, role=role).order_by(payloads.c.part)
    return b"".join([row["content"] for row in database.run(parts)])


def payload_size(database: Database, job_id: str, role: Role) -> int:
    size = sa.func.sum(sa.func.length(payloads.c.content)).label("size")
    return int(
        database.run(sa.select(size).where(payloads.c.job == job_id, payloads.c.role == role))[0]["size"] or 0
    )
