"""Render what is stored for a job. These functions run in a helper process.

Stored JSON passes through today's models, so a result from an earlier release gains the fields added since.
"""

from typing import Literal

from pydantic import BaseModel

from pressgap_workers.kinds import KINDS

ReportFormat = Literal["html", "markdown", "csv"]


def reserialise(model: type[BaseModel], stored: bytes) -> bytes:
    return model.model_validate_json(stored).model_dump_json().encode()


def render_report(kind: str, stored_result: bytes, form: ReportFormat) -> bytes:
    result = KINDS[kind].result.model_validate_json(stored_result)
    text: str = getattr(result, f"to_{form}")()
    return text.encode()
