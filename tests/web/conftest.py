import pytest

from tests.web.hosting import Host


@pytest.fixture
def host():
    """Starts hosts. None may have complained of anything by the end of the test."""
    hosts = []
    yield lambda *options: hosts.append(Host(*options)) or hosts[-1]
    assert [each.kill() for each in hosts] == [""] * len(hosts)
