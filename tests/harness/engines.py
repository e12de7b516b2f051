"""Firefox and WebKit, the machine's own, under Selenium."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.harness.processes import find_program


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr", "firefox", package="firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(find_program("geckodriver", package="conda-forge's geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()  # The driver starts the MiniBrowser that came with it.
    program = find_program("WebKitWebDriver", package="webkit2gtk-driver")
    with _screen() as display:
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment)) as driver:
            yield driver


@contextmanager
def _screen():
    command = [find_program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
