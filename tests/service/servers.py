"""Real Redis and PostgreSQL servers on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import redis

PATIENCE = 180  # Seconds. Only a failing test waits this long.


def eventually(condition, patience=PATIENCE):
    """Wait until `condition()` is true, and return it."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def postgres_folder():
    """Debian keeps the server's programs off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Redis:
    def __init__(self):
        self.port = free_port()
        self._databases = 0
        self.start()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen([*command, "--databases", "64"], stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def stop(self):
        self._process.kill()
        self._process.wait()

    def new_url(self):
        self._databases += 1
        return f"redis://127.0.0.1:{self.port}/{self._databases}"

    def client(self, url=None):
        return redis.Redis.from_url(url or f"redis://127.0.0.1:{self.port}")

    def _answers(self):
        assert self._process.poll() is None, "Redis did not start"
        try:
            with self.client() as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class Postgres:
    def __init__(self):
        self.port = free_port()
        # PostgreSQL refuses to run as root, and no other user can enter root's pytest folder.
        self._folder = Path(tempfile.mkdtemp(prefix="pressgap-postgres-"))
        self._how = {"cwd": self._folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._how["user"] = "nobody"
        initdb = [postgres_folder() / "initdb", "-D", "data", "-U", "pressgap", "-A", "trust", "-E", "UTF8"]
        subprocess.run([*initdb, "--locale=C", "--no-sync"], check=True, **self._how)
        self.start()

    def start(self):
        command = [postgres_folder() / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        self._process = subprocess.Popen([*command, "-k", ""], **self._how)
        eventually(self._answers)

    def stop(self):
        """As in a crash: nothing is flushed, and the next start recovers from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_url(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://pressgap@127.0.0.1:{self.port}/{database}"

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
