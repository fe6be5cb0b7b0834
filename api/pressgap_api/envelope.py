"""What happens around every request: safe headers, a last answer to errors, a log line and metrics."""

import logging
import time
from http import HTTPMethod

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pressgap_api.metrics import Metrics
from pressgap_api.problems import Refusal
from pressgap_workers.child import ChildFailed

log = logging.getLogger(__name__)

_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}
_PROBES = ("/healthz", "/readyz", "/metrics")


class Envelope:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.monotonic(), 0

        async def answer(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        try:
            await self._app(scope, receive, answer)
        except Exception as error:
            log.exception("request failed", extra={"reason": isinstance(error, ChildFailed) and str(error)})
            if not status:
                await Refusal("internal_error").response()(scope, receive, answer)
        return self._record(scope, status, time.monotonic() - started)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        """Keep only the route's pattern: a path or a query could hold anything, even a misplaced key."""
        route = getattr(scope.get("route"), "path", "other")
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        self._metrics.observe(method, route, status, seconds)
        if route not in _PROBES or status != 200:
            fields = {"method": method, "route": route, "status": status, "seconds": round(seconds, 4)}
            fields["owner"] = scope.get("state", {}).get("owner")
            fields["job"] = (
                scope.get("path_params", {}).get("id") if status not in (401, 404, 405, 422) else None
            )
            log.info("request", extra=fields)
