"""Another site, whose pages frame the board."""

from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote, unquote

HOST_PAGE = """<!doctype html><html lang="en"><title>A blog</title><body style="margin: 0; height: 4000px">
<script>heard = []; addEventListener("message", ({{ data }}) => heard.push(data))</script>{frame}"""


class Host(BaseHTTPRequestHandler):
    """Serves a long page around whatever markup is in the address."""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        markup = self.server.article if self.path == "/article" else unquote(self.path[1:])
        self.wfile.write(HOST_PAGE.format(frame=markup).encode())

    def log_message(self, *_):
        pass


@contextmanager
def blog(site):
    """Gives a function, which makes the address of a page that frames the board with these options."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as host:
        Thread(target=host.serve_forever, args=[0.02]).start()

        def address(query, attributes="", hostname="localhost"):
            source = escape(f"{site.url}/embed/pyramid-solitaire?{query}")
            frame = (
                f'<iframe title="Game" src="{source}" width="100%" height="620" frameborder="0" {attributes}>'
            )
            return f"http://{hostname}:{host.server_port}/{quote(frame)}"

        def publish(write):
            """Serves what `write` returns for the page's own address, and returns that address."""
            article = f"http://localhost:{host.server_port}/article"
            host.article = write(article)
            return article

        address.publish = publish
        try:
            yield address
        finally:
            host.shutdown()
