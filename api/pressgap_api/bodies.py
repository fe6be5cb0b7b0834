"""Receive a request's body, up to the limit, and have a helper process parse it.

FastAPI would read and parse a body on the event loop, before the key is checked, so routes declare none
and call these. What is large waits in temporary files without a name, so not even a crash leaves text behind.
"""

from collections.abc import Callable
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from fastapi import Request
from python_multipart.exceptions import FormParserError
from starlette.datastructures import FormData, UploadFile
from starlette.types import Message

from pressgap_api.intake import Parts
from pressgap_api.problems import Refusal
from pressgap_api.state import Service
from pressgap_api.uploads import File

T = TypeVar("T")

MAX_FILES = 10_000
BODY_PROBLEMS = ("bad_request", "too_large", "unsupported_media_type", "invalid_input")


async def read_json(request: Request, service: Service, parse: Callable[[bytes], T]) -> T:
    with SpooledTemporaryFile(max_size=2**20) as spool:
        body = UploadFile(spool, size=0)  # type: ignore[arg-type]
        async for chunk in _checked(request, service, "application/json").stream():
            await body.write(chunk)
        await body.seek(0)
        return await service.helpers.run(
            lambda: partial(parse, spool.read()), body.size or 0, plain_json=True
        )


async def read_form(request: Request, service: Service, parse: Callable[[int, Parts], T]) -> T:
    """`parse` is also given the most that files may unpack to."""
    try:
        form = await _checked(request, service, "multipart/form-data").form(
            max_files=MAX_FILES, max_fields=50
        )
    except (FormParserError, UnicodeError):
        raise Refusal("bad_request", "The body is not valid multipart/form-data.") from None
    try:
        size = sum(part.size or 0 for _, part in form.multi_items() if isinstance(part, UploadFile))
        return await service.helpers.run(lambda: partial(parse, _limit(service), _parts(form)), size)
    finally:
        await form.close()


def _parts(form: FormData) -> Parts:
    """Browsers send fields that were left blank, as empty text or as an empty file without a name."""
    return [
        (name, part if isinstance(part, str) else File(part.filename or name, part.file.read()))
        for name, part in form.multi_items()
        if (part if isinstance(part, str) else part.filename or part.size)
    ]


def _limit(service: Service) -> int:
    return int(service.settings.max_body_mb * 2**20)


def _checked(request: Request, service: Service, media_type: str) -> Request:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != media_type:
        raise Refusal("unsupported_media_type", f"Send the body with `Content-Type: {media_type}`.")
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise Refusal(
            "unsupported_media_type", "Send no Content-Encoding; a .gz file can be uploaded as it is."
        )
    too_large = Refusal(
        "too_large",
        f"The body is over the limit of {service.settings.max_body_mb:g} MB. Send fewer articles.",
    )
    room = _limit(service)
    if int(request.headers.get("content-length", 0)) > room:
        raise too_large

    async def receive() -> Message:
        nonlocal room
        message = await request.receive()
        room -= len(message.get("body", b""))
        if room < 0:
            raise too_large
        return message

    return Request(request.scope, receive)
