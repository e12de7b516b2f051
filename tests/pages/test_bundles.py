import re
import shutil
import subprocess

import pytest

from pyramid_site.pages.bundles import SCRIPTS, bundle
from tests.harness.processes import ROOT, find_program


def bundled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    bundle(folder)


@pytest.mark.slow
def test_a_module_that_two_bundles_hold_runs_once(tmp_path):
    files = {
        "package.json": '{"type": "module"}',
        "js/count.js": "let count = 0;\n/** A note. */\nexport const next = () => ++count;\n",
        "js/site.js": 'import { next } from "./count.js";\nconsole.log(next());\n',
        "js/pages/home.js": 'import {\n  next,\n} from "../count.js";\nconsole.log(next());\n',
        "both.js": 'import "./js/site.js"; import "./js/pages/home.js";',
    }
    bundled(tmp_path, files)
    (tmp_path / "js/count.js").unlink()
    node = find_program("node", package="nodejs")
    assert subprocess.check_output([node, tmp_path / "both.js"], text=True).split() == ["1", "2"]


def test_styles_take_in_their_imports_and_pictures(tmp_path):
    part = 'a { background: url("../../img/a.svg"); }'
    bundled(
        tmp_path, {"css/all.css": '@import "in/a.css";', "css/in/a.css": part, "img/a.svg": '<a b="#c"/>'}
    )
    assert (tmp_path / "css/all.css").read_text() == (
        'a { background: url("data:image/svg+xml,%3Ca b=%22%23c%22/%3E"); }'
    )


def test_the_site_uses_only_the_forms_that_can_be_bundled(tmp_path):
    folder = shutil.copytree(ROOT / "static", tmp_path / "static")
    bundle(folder)
    for path in (path for pattern in SCRIPTS for path in folder.glob(pattern)):
        left = re.findall(r"^(?:import|export)\b.*|.*\bimport \{.* as .*", path.read_text(), re.MULTILINE)
        assert left in ([], ['import "./../game.js";']), path
    for path in (ROOT / "static/js").rglob("*.js"):
        assert not re.search(r"^import \{[^}]* as ", path.read_text(), re.MULTILINE), path
