import pytest

from crownhead.store import Store, pins
from tests.support.store import Calendar


@pytest.fixture(autouse=True)
def cheap_pins(monkeypatch):
    monkeypatch.setattr(pins, "COST", 4)


@pytest.fixture
def now():
    return Calendar()


@pytest.fixture
def store(home, now):
    with Store(home, now) as opened:
        yield opened
