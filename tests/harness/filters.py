"""A network filter on loopback: it passes pages to the site, and lets no socket through."""

from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace


@contextmanager
def socket_filter(site, *, hangs):
    is_over = Event()

    class Filter(BaseHTTPRequestHandler):
        def relay(self):
            if "Upgrade" in self.headers:
                return is_over.wait() if hangs else self.send_error(403)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with closing(site.connection()) as onward:
                onward.request(self.command, self.path, body, dict(self.headers))
                answer = onward.getresponse()
                self.send_response(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() != "transfer-encoding":
                        self.send_header(name, value)
                self.end_headers()
                return self.wfile.write(answer.read())

        do_GET = do_POST = relay  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Filter) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}")
        finally:
            is_over.set()
            server.shutdown()
