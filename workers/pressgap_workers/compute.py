"""What runs in a runner's child, and the one place where its failures are classified."""

import logging
import os

from pressgap import settings
from pressgap.errors import InputError, ModelError
from pressgap_workers.child_loop import report_progress
from pressgap_workers.failures import Failure
from pressgap_workers.kinds import KINDS

log = logging.getLogger(__name__)

_CHOSEN_THREADS = os.environ.get("PRESSGAP_THREADS", "")
_NO_MODEL = Failure("model_unavailable", "The server could not load its model; its log says why.", retry=True)


def warm_up() -> None:
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"  # They would break the log's JSON lines.
    import pressgap.pipeline  # noqa: F401
    from pressgap.encoders import load_encoder

    load_encoder()


def compute(job_id: str, kind: str, content: bytes, busy_slots: int) -> bytes | Failure:
    """Any other exception counts as a crash."""
    # The operator's own figure, or else an equal share of the cores.
    os.environ["PRESSGAP_THREADS"] = _CHOSEN_THREADS
    threads = settings.threads() if _CHOSEN_THREADS else max(1, settings.threads() // busy_slots)
    os.environ["PRESSGAP_THREADS"] = str(threads)
    try:
        return KINDS[kind].model_validate_json(content).run(report_progress).model_dump_json().encode()
    except InputError as error:
        return Failure("invalid_input", str(error), retry=False)
    except ModelError as error:
        log.error("no model", extra={"job": job_id, "reason": str(error)})
        return _NO_MODEL
