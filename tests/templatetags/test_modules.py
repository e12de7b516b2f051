from game.templatetags.modules import imports_of


def test_a_modules_imports_are_followed_to_the_end():
    assert "js/format.js" in imports_of("js/board/mini.js")
    assert "js/board/art.js" in imports_of("js/pages/home.js")
