"""The command as a process: pipes, signals, consoles and start-up."""

import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from pressgap_cli.progress import show_progress
from tests.cli.running import COMMAND

COMPARE = [*COMMAND, "compare", "zh.jsonl", "vi.jsonl", "--analyses", "figures"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pydantic", "rich", "numpy", "fastapi", "sqlalchemy", "babel"}
    assert {"compare", "timeline", "inspect", "serve", "worker"} <= set(done.stdout.split())


def test_version(command):
    assert command("--version") == (0, f"pressgap {version('pressgap')}\n", "")


def test_a_console_without_chinese_gets_a_brief_and_files_stay_utf8(folder):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMPARE, "--markdown", "r.md"], capture_output=True, env=environment, check=True)
    assert rb"\u6d77" in done.stdout
    assert "海岚日报" in (folder / "r.md").read_text(encoding="utf-8")


@posix
def test_a_closed_pipe_is_no_error_and_costs_no_file(folder):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMPARE, "--csv", "-", "--json", "r.json", "-q"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads((folder / "r.json").read_bytes())["sides"]


@posix
def test_ctrl_c_exits_quietly(folder):
    os.mkfifo("slow.jsonl")
    with subprocess.Popen(
        [*COMMAND, "compare", "slow.jsonl", "vi.jsonl"],
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # This opens once the command is reading.
        with (folder / "slow.jsonl").open("wb"):
            process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


def test_a_log_gets_one_line_for_each_stage(capsys):
    with show_progress(quiet=False) as progress:
        for stage, done in [("encoding", 0), ("encoding", 5), ("ranking", 0), ("encoding", 9)]:
            progress(stage, done, 9)
    assert capsys.readouterr() == ("", "encoding...\nranking...\n")


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with show_progress(quiet=False) as progress:
        progress("encoding", 5, 10)
    out, err = capsys.readouterr()
    assert out == ""
    assert "encoding" in err and "50%" in err


def test_the_bar_steps_aside_for_a_download(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    frames = "".join(f"\rdownloading {percent}%" for percent in (1, 50, 100))
    with show_progress(quiet=False) as progress:
        for character in frames:
            print(character, end="", file=sys.stderr, flush=True)
        progress("encoding", 5, 10)
    assert "encoding" in capsys.readouterr().err.partition(frames)[2]
