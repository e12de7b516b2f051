from game.templatetags.modules import imports_of


def test_a_modules_imports_are_followed_to_the_end():
    direct = {"js/emitter.js", "js/rules.js", "js/socket.js", "js/taps.js"}
    assert imports_of("js/session.js") == {*direct, "js/dom.js"}
    assert imports_of("js/board/mini.js") == {"js/dom.js", "js/format.js", "js/rules.js"}
    assert "js/board/art.js" in imports_of("js/pages/home.js")
