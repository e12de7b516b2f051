"""Fingers that Chromium's browser process plays by its own clock, however busy the page is.

The DevTools protocol's `dispatchTouchEvent` would stamp each touch, then hold it back while the page drew
a frame, as no finger does.
"""

FLAG = "--enable-gpu-benchmarking"
PLAY = """(fingers) => new Promise((done) => chrome.gpuBenchmarking.pointerActionSequence(
    fingers.map((actions, id) => ({ source: "touch", id, actions })), done))"""
LIFT = {"name": "pointerUp"}


def touch(page, *fingers):
    """Plays each finger's list of actions, all in step. Returns once the last has reached the page."""
    page.evaluate(PLAY, list(fingers))


def pause(milliseconds):
    return {"name": "pause", "duration": milliseconds}


def tap(spot, after_ms, for_ms):
    return [pause(after_ms), {"name": "pointerDown", **spot}, pause(for_ms), LIFT]


def stroke(start, end, steps=12):
    path = [
        {axis: start[axis] + (end[axis] - start[axis]) * step / steps for axis in "xy"}
        for step in range(1, steps + 1)
    ]
    return [{"name": "pointerDown", **start}, *({"name": "pointerMove", **spot} for spot in path), LIFT]
