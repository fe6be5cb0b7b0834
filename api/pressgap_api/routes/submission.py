"""Create a job, from JSON or from files."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Request, Response
from starlette.concurrency import run_in_threadpool

from pressgap_api.access import Owner
from pressgap_api.bodies import BODY_PROBLEMS, read_form, read_json
from pressgap_api.intake import parse_json, parse_upload
from pressgap_api.openapi import request_body
from pressgap_api.problems import Refusal, documented
from pressgap_api.resources import Resource
from pressgap_api.schemas import Job
from pressgap_api.slices import check_slices
from pressgap_api.state import CurrentService
from pressgap_workers.jobs import Submission

log = logging.getLogger(__name__)

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=r"^[ -~]{1,255}$",
        description="Any text of yours. Sending the same request with it again returns the same job.",
    ),
]

_NEXT_STEPS = ("get_{}", "get_{}_result", "get_{}_report", "get_{}_articles", "cancel_{}", "delete_{}")


class _Submitter:
    """What the two ways to submit share."""

    def __init__(self, response: Response, service: CurrentService, owner: Owner, key: IdempotencyKey = None):
        self.service, self._response, self._owner, self._key = service, response, owner, key

    async def submit(self, resource: Resource, receive: Callable[[], Awaitable[Submission]]) -> Job:
        jobs = resource.jobs(self.service, self._owner)
        # Spare the client a pointless upload. One with a key may be a retry, which must get its job.
        if not self._key:
            await run_in_threadpool(jobs.check_room)
        submission = await receive()
        self._check_webhook(submission.webhook)
        if submission.long_timeline:
            check = partial(check_slices, submission.kind, submission.content)
            await self.service.helpers.run(lambda: check, len(submission.content))
        job = await run_in_threadpool(jobs.submit, submission, self._key)
        self.service.dispatcher.publish()
        log.info("job accepted", extra={"job": job["id"], "owner": self._owner})
        self._response.headers["Location"] = f"{resource.path}/{job['id']}"
        return Job.from_row(job)

    def _check_webhook(self, name: str | None) -> None:
        allowed = [
            listed
            for listed, destination in self.service.settings.webhooks.items()
            if destination.owners is None or self._owner in destination.owners
        ]
        if name and name not in allowed:
            choices = ", ".join(allowed) or "none"
            raise Refusal("invalid_input", f"webhook: {name!r} is not a destination; yours are: {choices}.")


Submitter = Annotated[_Submitter, Depends(_Submitter)]


def add_submission(router: APIRouter, resource: Resource) -> None:
    @router.post(
        "",
        operation_id=f"create_{resource.kind}",
        summary=f"Start a {resource.kind}",
        status_code=202,
        responses=_responses(resource),
        openapi_extra=request_body(resource.request, "application/json"),
    )
    async def create(request: Request, submitter: Submitter) -> Job:
        """Submit articles as JSON. Then wait for the job, and read its result."""
        parse = partial(parse_json, resource.request)
        return await submitter.submit(resource, lambda: read_json(request, submitter.service, parse))

    @router.post(
        "/upload",
        operation_id=f"upload_{resource.kind}",
        summary=f"Start a {resource.kind} from files",
        status_code=202,
        responses=_responses(resource),
        openapi_extra=request_body(resource.upload, "multipart/form-data"),
    )
    async def upload(request: Request, submitter: Submitter) -> Job:
        """Submit JSON Lines, JSON, CSV, Excel, feeds, saved pages or text, plain or gzipped."""
        parse = partial(parse_upload, resource.upload)
        return await submitter.submit(resource, lambda: read_form(request, submitter.service, parse))


def _responses(resource: Resource) -> dict[int | str, dict[str, Any]]:
    steps = [step.format(resource.kind) for step in _NEXT_STEPS]
    accepted = {
        "description": "The job is stored, and will end whatever fails.",
        "headers": {"Location": {"description": "The job's path.", "schema": {"type": "string"}}},
        "links": {step: {"operationId": step, "parameters": {"id": "$response.body#/id"}} for step in steps},
    }
    return {202: accepted, **documented(*BODY_PROBLEMS, "idempotency_key_reused", "queue_full")}
