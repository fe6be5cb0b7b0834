"""Receive request bodies, up to the limit.

FastAPI would read and parse a body on the event loop, before the key is checked, so routes declare none
and call these. What is large waits in temporary files without a name, so not even a crash leaves text behind.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile

from fastapi import Request
from python_multipart.exceptions import FormParserError
from starlette.datastructures import FormData, UploadFile
from starlette.types import Message

from pressgap_api.problems import Refusal

MAX_FILES = 10_000


@asynccontextmanager
async def json_body(request: Request, limit_mb: float) -> AsyncIterator[UploadFile]:
    _require(request, "application/json")
    with SpooledTemporaryFile(max_size=2**20) as spool:
        body = UploadFile(spool, size=0)  # type: ignore[arg-type]
        async for chunk in _limited(request, limit_mb).stream():
            await body.write(chunk)
        await body.seek(0)
        yield body


@asynccontextmanager
async def form_body(request: Request, limit_mb: float) -> AsyncIterator[FormData]:
    _require(request, "multipart/form-data")
    try:
        form = await _limited(request, limit_mb).form(max_files=MAX_FILES)
    except (FormParserError, UnicodeError):
        raise Refusal("bad_request", "The body is not valid multipart/form-data.") from None
    try:
        yield form
    finally:
        await form.close()


def _require(request: Request, media_type: str) -> None:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != media_type:
        raise Refusal("unsupported_media_type", f"Send the body with `Content-Type: {media_type}`.")
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise Refusal(
            "unsupported_media_type", "Send the body without Content-Encoding, or upload a .gz file."
        )


def _limited(request: Request, limit_mb: float) -> Request:
    too_large = Refusal("too_large", f"The body is over the limit of {limit_mb:g} MB. Send fewer articles.")
    room = limit_mb * 2**20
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
