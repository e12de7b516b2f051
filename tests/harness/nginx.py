"""nginx, on the example configuration and a certificate of its own."""

import ssl
import subprocess
from http.client import HTTPSConnection

from tests.harness.processes import ROOT, Service, find_program, free_port
from tests.harness.site import Site

MAIN = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log off; {temporary} {example} }}"""


class Nginx(Site):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def before(self, site):
        self.upstream = site.port
        return self

    def start(self):
        certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        subprocess.run(["openssl", *certificate.split(), *files.split()], cwd=self.folder, check=True)
        example = (ROOT / "pyramid_site/nginx.conf").read_text()
        for usual, ours in {
            "/etc/letsencrypt/live/pyramid.example.com": str(self.folder),
            "pyramid.example.com": "localhost",
            "127.0.0.1:8000": f"127.0.0.1:{self.upstream}",
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
        }.items():
            assert usual in example
            example = example.replace(usual, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(MAIN.format(temporary=temporary, example=example))
        program = find_program("nginx", package="nginx")
        return self.launch([program, "-p", self.folder, "-e", "stderr", "-c", "nginx.conf"])

    def is_ready(self):
        return Service.is_ready(self)

    def connection(self):
        return HTTPSConnection("localhost", self.port, context=self.trust)
