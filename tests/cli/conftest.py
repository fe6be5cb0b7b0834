import functools

import pytest

from tests.cli.running import CHINESE, VIETNAMESE, run, save


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    save(tmp_path / "zh.jsonl", CHINESE)
    save(tmp_path / "vi.jsonl", VIETNAMESE)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(capsys):
    return functools.partial(run, capsys)
