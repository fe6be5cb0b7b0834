"""The clients in docs/api.md, generated from the running service and run against it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.service.deployment import environment

TOOLS = Path(__file__).parent / "clients"
ROOT = Path(__file__).parents[2]


def documented(heading, language, service):
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    block = re.search(rf"^#+ {heading}$.*?^```{language}\n(.*?)^```", page, re.S | re.M)[1]
    return block.replace("http://127.0.0.1:8000", service.url)


def run(folder, *command, tools=""):
    variables = environment() | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}", "API_KEY": "unused"}
    ended = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


def test_python(keyless, tmp_path):
    tools = TOOLS / ".venv" / "bin"
    if not (tools / "openapi-python-client").exists():
        pytest.skip("openapi-python-client is not installed: run tests/service/clients/install")
    generate = ["generate", "--url", f"{keyless.url}/openapi.json", "--meta", "none", "--fail-on-warning"]
    run(tmp_path, tools / "openapi-python-client", *generate, tools=tools)
    (tmp_path / "main.py").write_text(documented("Python", "py", keyless), encoding="utf-8")
    assert "Chinese Vietnamese" in run(tmp_path, tools / "python", "main.py")


def test_typescript(keyless, tmp_path):
    tools = TOOLS / "node_modules" / ".bin"
    if not (shutil.which("node") and (tools / "tsc").exists()):
        pytest.skip("Node.js or openapi-typescript is not installed: run tests/service/clients/install")
    (tmp_path / "node_modules").symlink_to(TOOLS / "node_modules")
    run(tmp_path, tools / "openapi-typescript", f"{keyless.url}/openapi.json", "-o", "pressgap.d.ts")
    (tmp_path / "main.mts").write_text(documented("TypeScript", "ts", keyless), encoding="utf-8")
    run(tmp_path, tools / "tsc", "--strict", "--module", "nodenext", "--skipLibCheck", "main.mts")
    assert "Chinese Vietnamese" in run(tmp_path, "node", "main.mjs")


def test_curl(keyless, tmp_path, examples):
    if not shutil.which("curl"):
        pytest.skip("curl is not installed")
    (tmp_path / "examples").symlink_to(examples)
    run(tmp_path, "bash", "-ec", documented("curl", "bash", keyless))
    assert json.loads((tmp_path / "result.json").read_bytes())["sides"]["b"]["language"] == "vi"
    assert "<html" in (tmp_path / "brief.html").read_text(encoding="utf-8")
