import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.web.browsing import Phone
from tests.web.hosting import Host


@pytest.fixture
def host():
    """Starts hosts. None may have complained of anything by the end of the test."""
    hosts = []
    yield lambda *options: hosts.append(Host(*options)) or hosts[-1]
    assert [each.kill() for each in hosts] == [""] * len(hosts)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "The page's tests need chromium on the PATH. `make test` installs it."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def phone(browser):
    """Opens links on phones. No script may have failed, nor have asked another site for a thing."""
    phones = []
    yield lambda url, **how: phones.append(Phone(browser, url, **how)) or phones[-1]
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []
    assert all(url.startswith("http://127.0.0.1:") for each in phones for url in each.requests)
