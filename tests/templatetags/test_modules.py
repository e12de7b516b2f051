from game.templatetags.modules import imports_of


def test_a_modules_imports_are_followed_to_the_end():
    assert "js/format.js" in imports_of("js/board/mini.js")
    assert "js/board/art.js" in imports_of("js/pages/home.js")


def test_modules_may_import_each_other(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "hen.js").write_text('import { egg } from "./egg.js";')
    (tmp_path / "egg.js").write_text('import { hen } from "./hen.js";')
    assert imports_of("hen.js") == {"egg.js"}
