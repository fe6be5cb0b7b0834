"""Check a request and turn it into what is stored. These functions run in a helper process."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from pressgap.errors import InputError
from pressgap_api.problems import Refusal, invalid
from pressgap_workers.jobs import Submission
from pressgap_workers.kinds import JobRequest


def parse_json(model: type[JobRequest], body: bytes) -> Submission:
    with refusing_bad_input():
        return to_submission(model.model_validate_json(body.removeprefix(b"\xef\xbb\xbf")))


def to_submission(request: JobRequest) -> Submission:
    collections = request.collections()
    names = [collection.name or collection.language or field for field, collection in collections.items()]
    content = request.model_dump_json().encode()
    return Submission(
        kind=request.kind,
        title=" and ".join(name[:100] for name in names),
        articles=sum(len(collection.articles) for collection in collections.values()),
        webhook=request.webhook,
        # Of the checked request, since a client's retry may differ in spacing or multipart boundary.
        fingerprint=hashlib.sha256(content).hexdigest(),
        content=content,
    )


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise invalid(error.errors(include_url=False, include_input=False, include_context=False)) from None
    except InputError as error:
        raise Refusal("invalid_input", str(error)) from None
