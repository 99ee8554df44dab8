"""The preview's web server, which only pages of its own on this computer may ask."""

import errno
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from urllib.parse import parse_qsl

from pnp.findings.finding import ContentError, UsageError
from pnp.findings.text_report import format_finding
from pnp.workflows.preview.answers import Answer, Answers
from pnp.workflows.preview.view import Source

USUAL_PORT = 8642
_LOOPBACK = "127.0.0.1"
_DIGITS_OF_LONGEST_COMMAND = 7
_REFUSAL = Answer(b"Open the address that `pnp preview` printed.", status=403)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_POLICY = "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
_OTHER_POLICIES = {
    "/rulebook.html": "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",
    "/sheets.pdf": "frame-ancestors 'none'",
}


@contextmanager
def serving(sources: Sequence[Source], port: int | None = None) -> Iterator[str]:
    """Serve while inside, at the address given. Without a `port` it takes the usual one, else any that is free."""
    answers = Answers(sources)
    with _listening(port) as server:
        server.answers = answers
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            answers.session()
            yield f"http://{_LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()
            answers.close()


class _Server(ThreadingTCPServer):
    answers: Answers
    daemon_threads = True
    request_queue_size = 32
    # On Windows this would let two previews share one port.
    allow_reuse_address = os.name != "nt"


def _listening(port: int | None) -> _Server:
    try:
        return _Server((_LOOPBACK, USUAL_PORT if port is None else port), _Handler)
    except OSError as fault:
        if port is None:
            return _listening(0)
        cause = "another program has it" if fault.errno == errno.EADDRINUSE else str(fault.strerror).lower()
        raise UsageError(f"Port {port} cannot be used: {cause}. Leave out `--port`, and a free one is found.") from None


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed, or we are stopping
            super().handle()

    def do_GET(self) -> None:
        address, _, query = self.path.partition("?")
        self._send(address, self._answer(address, partial(self.server.answers.to, address, dict(parse_qsl(query)))))

    def do_POST(self) -> None:
        address, _, query = self.path.partition("?")
        length = self.headers.get("Content-Length", "")
        if not (length.isdecimal() and len(length) <= _DIGITS_OF_LONGEST_COMMAND):
            self.close_connection = True
            return self._send(address, Answer(b"That is too long.", status=413))
        command = partial(self.server.answers.to_command, address, dict(parse_qsl(query)), self.rfile.read(int(length)))
        # A browser names the page that sends a POST, and no page can alter that.
        is_ours = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        return self._send(address, self._answer(address, command) if is_ours else _REFUSAL)

    def _send(self, address: str, answer: Answer) -> None:
        own = {
            "Content-Type": answer.kind,
            "Content-Length": str(len(answer.body)),
            "Content-Security-Policy": _OTHER_POLICIES.get(address, _POLICY),
        }
        self.send_response(answer.status)
        for name, value in (_HEADERS | own | ({"X-Picture": answer.tag} if answer.tag else {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    def _answer(self, address: str, make: Callable[[], Answer]) -> Answer:
        # A web site can point a name of its own at this computer, or have the browser ask on its behalf.
        host = self.headers.get("Host", "").lower().partition(":")[0]
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and address != "/"
        if host not in (_LOOPBACK, "localhost") or is_foreign:
            return _REFUSAL
        try:
            return make()
        except ConnectionError:
            raise
        except LookupError:
            return Answer(b"The preview has no such thing.", status=404)
        except ContentError as fault:
            reason = "\n\n".join(map(format_finding, fault.findings))
        except (UsageError, OSError) as fault:
            reason = str(fault)
        return Answer(reason.encode("utf-8", "replace"), status=422)

    def log_message(self, format: str, *args: object) -> None:
        """A designer's terminal has no use for a line about each picture."""
