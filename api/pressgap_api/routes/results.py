"""Serve what is stored for a job: its result, its report and its articles."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from pressgap_api.access import Owner
from pressgap_api.exports import ReportFormat, render_report, reserialise
from pressgap_api.problems import Refusal, documented
from pressgap_api.resources import JobId, Resource, find
from pressgap_api.schemas import Job
from pressgap_api.state import CurrentService, Service
from pressgap_workers.jobs import UNFINISHED, JobRow
from pressgap_workers.payloads import Role, payload_size, read_payload

Format = Annotated[ReportFormat, Query(description="`html` is one self-contained page.")]

_NO_RESULT = documented("not_found", "job_unfinished", "job_failed", "job_cancelled")
_MEDIA_TYPES = {"html": "text/html", "markdown": "text/markdown", "csv": "text/csv"}
_SUFFIXES = {"html": "html", "markdown": "md", "csv": "csv"}


def add_results(router: APIRouter, resource: Resource) -> None:
    kind = resource.kind

    @router.get(
        "/{id}/result",
        operation_id=f"get_{kind}_result",
        summary="Get the result",
        response_model=resource.request.result,
        responses=_NO_RESULT,
    )
    async def get_result(service: CurrentService, owner: Owner, id: JobId) -> Response:
        """The same JSON that the library and the command line give."""
        _require_success(await find(resource.jobs(service, owner), id))
        return await _stored_json(service, id, "result", resource.request.result)

    @router.get(
        "/{id}/report",
        operation_id=f"get_{kind}_report",
        summary="Get the report",
        response_class=Response,
        responses={
            200: {"content": {media: {"schema": {"type": "string"}} for media in _MEDIA_TYPES.values()}},
            **_NO_RESULT,
        },
    )
    async def get_report(
        service: CurrentService, owner: Owner, id: JobId, format: Format = "html"
    ) -> Response:
        """The result as a brief for people to read."""
        _require_success(await find(resource.jobs(service, owner), id))
        size = await run_in_threadpool(payload_size, service.database, id, "result")
        report = await service.helpers.run(
            lambda: partial(render_report, kind, _read(service, id, "result"), format), size
        )
        disposition = f'inline; filename="{kind}-{id[:8]}.{_SUFFIXES[format]}"'
        return Response(report, headers={"Content-Disposition": disposition}, media_type=_MEDIA_TYPES[format])

    @router.get(
        "/{id}/articles",
        operation_id=f"get_{kind}_articles",
        summary="Get the articles as they were read",
        response_model=resource.articles,
        responses=documented("not_found"),
    )
    async def get_articles(service: CurrentService, owner: Owner, id: JobId) -> Response:
        """Passages quote this text by offset. It is there from the moment that the job is accepted."""
        await find(resource.jobs(service, owner), id)
        return await _stored_json(service, id, "input", resource.articles)


async def _stored_json(service: Service, job_id: str, role: Role, model: type[BaseModel]) -> Response:
    def load() -> Callable[[], bytes]:
        return partial(reserialise, model, _read(service, job_id, role))

    size = await run_in_threadpool(payload_size, service.database, job_id, role)
    return Response(await service.helpers.run(load, size, plain_json=True), media_type="application/json")


def _read(service: Service, job_id: str, role: Role) -> bytes:
    if content := read_payload(service.database, job_id, role):
        return content
    raise Refusal("not_found", "The job has just been deleted.")


def _require_success(row: JobRow) -> None:
    job = Job.from_row(row)
    if job.status in UNFINISHED:
        raise Refusal("job_unfinished")
    if job.error:
        raise Refusal("job_failed", f"The job failed: {job.error.message}")
    if job.status == "cancelled":
        raise Refusal("job_cancelled")
