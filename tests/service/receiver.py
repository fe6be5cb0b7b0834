"""A webhook destination on loopback."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "whsec_" + base64.b64encode(b"a secret for these tests only!!!").decode()


class Receiver(ThreadingHTTPServer):
    """Answers with the statuses in `script`, and then with `status`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.status, self.received = [], 204, []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def setting(self):
        desk = {"url": f"{self.url}/desk", "secret": SECRET}
        return json.dumps({"desk": desk, "private": desk | {"owners": ["bob"]}})

    def about(self, path):
        return [message for message in self.received if path.encode() in message["body"]]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.received.append({"path": self.path, "headers": dict(self.headers), "body": body})
        self.send_response(self.server.script.pop(0) if self.server.script else self.server.status)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass
