"""Each test starts a preview of its own, on this computer."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from pnp.workflows.preview.checking import Checker
from pnp.workflows.preview.server import serving
from pnp.workflows.preview.view import Source
from support.preview import Client

expect.set_options(timeout=45_000)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *games, **options: Client(stack.enter_context(serving([Source(g, **options) for g in games], 0)))


@pytest.fixture
def open_page(browser):
    """The page must raise no error, and ask nothing of any other server."""
    errors, strays = [], []

    def open_(game, tab="", **options):
        address = stack.enter_context(serving([Source(game)], 0))
        page = browser.new_page(reduced_motion="reduce", **options)
        stack.callback(page.close)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda it: it.url.removeprefix("blob:").startswith((address, "data:")) or strays.append(it))
        page.goto(address + tab)
        return page

    with ExitStack() as stack:
        yield open_
    assert (errors, strays) == ([], [])


@pytest.fixture
def unchecked(monkeypatch):
    """Spares a test that needs no findings the process that looks for them."""
    monkeypatch.setattr(Checker, "start", lambda *_: None)
