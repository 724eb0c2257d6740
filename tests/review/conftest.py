import shutil

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from tests.review.ward import Ward
from wardnote.review import accounts


@pytest.fixture
def open_ward(tmp_path, monkeypatch):
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher.from_parameters(CHEAPEST))
    wards = []

    def opened(**settings):
        wards.append(Ward(tmp_path / f"home{len(wards)}", **settings))
        return wards[-1]

    yield opened
    for ward in wards:
        ward.site.database.engine.dispose()


@pytest.fixture
def ward(open_ward):
    return open_ward()


# For one module only: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # only ends a test that would hang

    program = shutil.which("chromium") or pytest.fail("chromium is not on PATH; `make test` installs it")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


class Tabs:
    """Opens pages, each with cookies of its own, and gathers what goes wrong in them."""

    def __init__(self, browser):
        self.browser, self.faults = browser, []

    def __call__(self, url):
        permissions = ["clipboard-read", "clipboard-write"]
        page = self.browser.new_page(base_url=url, viewport={"width": 1366, "height": 768}, permissions=permissions)
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(url) or self.faults.append(request.url))
        return page

    def close(self):
        for context in self.browser.contexts:
            context.close()


@pytest.fixture
def tabs(chromium):
    opened = Tabs(chromium)
    yield opened
    opened.close()
    assert opened.faults == []
