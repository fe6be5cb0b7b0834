"""Create a job, from JSON or from files."""

import logging
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from starlette.concurrency import run_in_threadpool

from pressgap_api.access import Owner
from pressgap_api.bodies import json_body
from pressgap_api.intake import parse_json
from pressgap_api.openapi import request_body
from pressgap_api.problems import Refusal, documented
from pressgap_api.resources import Resource
from pressgap_api.schemas import Job
from pressgap_api.state import CurrentService, Service
from pressgap_workers.jobs import Jobs, Submission

log = logging.getLogger(__name__)

BODY_PROBLEMS = ("bad_request", "too_large", "unsupported_media_type", "invalid_input")

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=r"^[ -~]{1,255}$",
        description="Any text of yours. Sending the same request with it again returns the same job.",
    ),
]

_RESPONSES: dict[int | str, dict[str, Any]] = {
    202: {
        "description": "The job is stored, and will end whatever fails.",
        "headers": {"Location": {"description": "The job's path.", "schema": {"type": "string"}}},
    },
    **documented(*BODY_PROBLEMS, "idempotency_key_reused", "queue_full"),
}


def add_submission(router: APIRouter, resource: Resource) -> None:
    @router.post(
        "",
        operation_id=f"create_{resource.kind}",
        summary=f"Start a {resource.kind}",
        status_code=202,
        responses=_RESPONSES,
        openapi_extra=request_body(resource.request, "application/json"),
    )
    async def create(
        request: Request,
        response: Response,
        service: CurrentService,
        owner: Owner,
        key: IdempotencyKey = None,
    ) -> Job:
        """Submit articles as JSON. Then wait for the job, and read its result."""
        jobs = await admit(service, owner, key)
        async with json_body(request, service.settings.max_body_mb) as body:
            submission = await service.helpers.run(
                lambda: partial(parse_json, resource.request, body.file.read()),
                body.size or 0,
                plain_json=True,
            )
        return await store(service, jobs, submission, key, response)

    async def admit(service: Service, owner: str, key: str | None) -> Jobs:
        """Spare the client a pointless upload. One with a key may be a retry, which gets its job."""
        jobs = resource.jobs(service, owner)
        if not key:
            await run_in_threadpool(jobs.check_room)
        return jobs

    async def store(
        service: Service, jobs: Jobs, submission: Submission, key: str | None, response: Response
    ) -> Job:
        _check_webhook(service, jobs.owner, submission.webhook)
        job = await run_in_threadpool(jobs.submit, submission, key)
        service.dispatcher.publish()
        log.info("job accepted", extra={"job": job["id"], "owner": jobs.owner})
        response.headers["Location"] = f"{resource.path}/{job['id']}"
        return Job.from_row(job)


def _check_webhook(service: Service, owner: str, name: str | None) -> None:
    allowed = [
        listed
        for listed, destination in service.settings.webhooks.items()
        if destination.owners is None or owner in destination.owners
    ]
    if name and name not in allowed:
        choices = ", ".join(allowed) or "none"
        raise Refusal(
            "invalid_input", f"webhook: {name!r} is not among the destinations listed for you: {choices}."
        )
