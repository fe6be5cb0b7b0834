"""Library, command and HTTP agree on the example."""

import json
import subprocess

from tests.service.deployment import COMMAND, environment


def test_the_example_gives_one_result_by_every_interface(keyless, examples, example_comparison):
    paths = {"a": examples / "zh.jsonl", "b": examples / "vi.jsonl"}
    client = keyless.client()
    files = {side: (path.name, path.read_bytes()) for side, path in paths.items()}
    upload = client.post("/v1/comparisons/upload", files=files, data={"options": '{"coverage": true}'})
    body = {
        side: {"articles": list(map(json.loads, content.splitlines()))}
        for side, (_, content) in files.items()
    }
    jobs = [upload.headers["location"], client.submit(body | {"options": {"coverage": True}})]
    command = [*COMMAND, "compare", *paths.values(), "--coverage", "--json", "-"]
    printed = subprocess.run(command, env=environment(), capture_output=True, check=True).stdout

    expected = json.loads(example_comparison.model_dump_json())
    assert json.loads(printed) == expected
    for job in jobs:
        assert client.result(job) == expected
