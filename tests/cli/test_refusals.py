"""Bad input exits 2 with one message, before any work and with nothing lost."""

import os

import pytest

import pressgap
from tests.cli.running import CHINESE, save


@pytest.fixture(autouse=True)
def no_work(monkeypatch):
    for name in ("compare", "timeline"):
        monkeypatch.setattr(pressgap, name, lambda *sides, **options: pytest.fail("the work began"))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("compare zh.jsonl", "two sides"),
        ("compare zh.jsonl vi.jsonl zh.jsonl", "two sides"),
        ("compare zh.jsonl vs", "two sides"),
        ("compare - -", "only once"),
        ("compare zh.jsonl absent.jsonl", "absent.jsonl"),
        ("compare zh.jsonl broken.jsonl", "line 2"),
        ("compare zh.jsonl vi.jsonl --findings 0", "findings"),
        ("compare zh.jsonl vi.jsonl --topics many", "topics"),
        ("compare zh.jsonl vi.jsonl --alpha nan", "alpha"),
        ("compare zh.jsonl vi.jsonl --language-a Elvish", "Elvish"),
        ("compare zh.jsonl vi.jsonl --glossary absent.txt", "absent.txt"),
        ("compare zh.jsonl vi.jsonl --stop-words old.txt", "UTF-8"),
        ("compare zh.jsonl vi.jsonl --side-a zh", "--split"),
        ("compare zh.jsonl --split colour", "colour"),
        ("compare zh.jsonl vi.jsonl --json absent/out.json", "cannot write absent/out.json"),
        ("compare zh.jsonl vi.jsonl --html saved", "cannot write saved"),
        ("compare zh.jsonl vi.jsonl --json --coverage", "needs a file name"),
        ("compare zh.jsonl vi.jsonl --json - --csv -", "both write"),
        ("compare zh.jsonl vi.jsonl --json out --csv ./out", "both write"),
        ("compare zh.jsonl vi.jsonl --json ./vi.jsonl", "overwrite the input"),
        ("compare zh.jsonl vi.jsonl --json symbolic", "overwrite the input"),
        ("compare saved vi.jsonl --json hard", "overwrite the input"),
        ("compare saved vi.jsonl --html saved/report.html", "read as articles"),
        ("compare zh.jsonl vi.jsonl --dictionary words.txt --csv words.txt", "overwrite the input"),
        ("compare zh.jsonl absent.jsonl --json earlier.json --csv new.csv", "absent.jsonl"),
        ("timeline zh.jsonl --json zh.jsonl", "overwrite the input"),
        ("timeline zh.jsonl --interval year", "interval"),
    ],
)
def test_refusal(command, folder, arguments, says):
    save(folder / "saved" / "one.jsonl", CHINESE)
    (folder / "broken.jsonl").write_text('{"text": "Fine."}\n{"text": \n{"text": "Fine too."}\n')
    (folder / "old.txt").write_bytes("记者".encode("gb18030"))
    (folder / "words.txt").write_text("bridge")
    (folder / "earlier.json").write_text("{}")
    (folder / "symbolic").symlink_to("zh.jsonl")
    os.link(folder / "saved" / "one.jsonl", folder / "hard")

    def contents():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = contents()
    outcome = command(*arguments.split())
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert says in outcome.err
    assert contents() == before


def test_closed_standard_input(command, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    outcome = command("compare", "zh.jsonl", "-")
    assert outcome.code == 2
    assert "standard input" in outcome.err


def test_an_unknown_flag(command):
    outcome = command("compare", "zh.jsonl", "vi.jsonl", "--finding", "2")
    assert outcome.code == 2
    assert "--findings" in outcome.err


def test_a_message_holds_no_escape_from_a_file_name(command):
    outcome = command("compare", "zh.jsonl", "\x1b[2J.jsonl")
    assert outcome.code == 2
    assert "\x1b" not in outcome.err
