"""Serve the page, its files and the example. They hold nothing private, so they need no key."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, Response

from pressgap.report.html import assets
from pressgap_api.problems import Refusal

router = APIRouter(include_in_schema=False)

_HERE = Path(__file__).parent
# Not `mimetypes`: on Windows it reads the registry, which can call a script plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".jsonl": "application/jsonl"}


@router.get("/")
def page() -> Response:
    # The report's frame inherits this policy, so it must allow the report's own style and script.
    policy = (
        f"default-src 'none'; style-src 'self' {assets.allowed(assets.style())}; "
        f"script-src 'self' {assets.allowed(assets.script())}; connect-src 'self'; img-src data:; "
        "base-uri about:; form-action 'none'; frame-ancestors 'none'"
    )
    html = (_HERE / "index.html").read_bytes()
    return Response(html, headers={"Content-Security-Policy": policy}, media_type="text/html")


@router.get("/web/base.css")
def shared_style() -> Response:
    return Response(assets.static("base.css"), media_type="text/css")


@router.get("/web/{name}")
def static_file(name: str) -> Response:
    if name not in _files():
        raise Refusal("not_found")
    path = _files()[name]
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])


@cache
def _files() -> dict[str, Path]:
    # A wheel carries the example beside this file; a checkout keeps it at its top.
    examples = _HERE / "examples" if (_HERE / "examples").is_dir() else _HERE.parents[2] / "examples"
    paths = [*(_HERE / "static").iterdir(), *examples.glob("*.jsonl")]
    return {path.name: path for path in paths if path.suffix in _MEDIA_TYPES}
