from game.templatetags.modules import imports_of


def test_a_modules_imports_are_followed_to_the_end():
    direct = {"js/board/layout.js", "js/dom.js", "js/taps.js"}
    assert imports_of("js/board/motion.js") == {*direct, "js/rules.js"}
    assert imports_of("js/board/mini.js") == {"js/dom.js", "js/format.js", "js/rules.js"}
    assert "js/board/art.js" in imports_of("js/pages/home.js")
