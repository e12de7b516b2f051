"""The site's settings, with the pseudo-language that `catalogues.py` has written into PSEUDO_FOLDER."""

import os
from pathlib import Path

from tests.harness.quick_settings import *  # noqa: F403
from tests.harness.quick_settings import LANGUAGES, LOCALE_PATHS, STATIC_ROOT, STATICFILES_DIRS

_folder = Path(os.environ["PSEUDO_FOLDER"])
LANGUAGES.append(("el", "Ψευδο"))
LOCALE_PATHS.append(_folder / "locale")
STATICFILES_DIRS.append(_folder / "static")
STATIC_ROOT = _folder / "collected" / STATIC_ROOT.name
