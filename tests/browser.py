"""Opens a web export in Chromium. CHROMIUM names the program."""

import io
import os
import shutil
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

needs_browser = pytest.mark.web
_SOFTWARE_GL = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")
_PATIENCE = 120_000
# Scripts can use these names. `at` takes Blender's axes.
_NAMES = """
const { level, renderer, camera, scene } = greensward;
const at = (x, y, z = 0) => new THREE.Vector3(x, z, -y);
const refusal = (act) => { try { act(); } catch (error) { return error.message; } };
"""


def launched(kind, *flags):
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert program, "Chromium is not installed"
    return closing(kind.launch(executable_path=program, args=[*_SOFTWARE_GL, *flags]))


@contextmanager
def chromium():
    with sync_playwright() as driver, launched(driver.chromium) as browser:
        yield browser


@contextmanager
def served(folder):
    """The address of a folder, on a server of our own."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def visit(browser, place, size=(320, 180), script="", errors=(), **options):
    """A tab that shows a file, or an address from `served`. It runs `script` before the page.

    Motion is reduced unless `reduced_motion` says otherwise, so a level stands at its exported
    frame. The page must report just the errors that are listed, by words of theirs. It may ask for
    nothing but its own file, or the files of its server.
    """
    address = place.resolve().as_uri() if isinstance(place, Path) else place
    home = address if isinstance(place, Path) else address[: address.rindex("/") + 1]
    viewport = dict(zip(("width", "height"), size, strict=True))
    context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce"} | options)
    reported, strays = [], []

    def guard(route):
        if route.request.url.startswith((home, "blob:", "data:")):
            route.continue_()
        else:
            strays.append(route.request.url)
            route.abort()

    def note(message):
        # WebGL reports its errors as warnings.
        if message.type == "error" or "INVALID_" in message.text:
            reported.append(message.text)

    context.route("**/*", guard)
    context.set_default_timeout(_PATIENCE)
    page = context.new_page()
    page.on("console", note)
    page.on("pageerror", lambda error: reported.append(error.stack or str(error)))
    page.add_init_script(script)
    try:
        page.goto(address)
        yield page
    except Exception as error:
        error.add_note("\n".join(reported))
        raise
    finally:
        context.close()
    assert strays == []
    assert len(reported) == len(errors), "\n".join(reported)[:8000]
    assert all(words in line for words, line in zip(errors, reported, strict=True)), reported


def loaded(page):
    """Wait until our page has drawn its level. Scripts then find it as `greensward.level`."""
    page.wait_for_selector("body:not([data-state=loading])", state="attached")
    assert page.get_attribute("body", "data-state") == "ready", page.inner_text("body")
    return page


def run(page, script):
    return page.evaluate(f"() => {{ {_NAMES} {script} }}")


def picture(page):
    """What the tab shows, once the page has drawn what a script has changed."""
    page.evaluate("globalThis.greensward?.draw()")
    shot = page.screenshot(animations="disabled")
    return np.array(Image.open(io.BytesIO(shot)).convert("RGB"), int)
