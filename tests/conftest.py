import gc
import os
import sys

import fontpkg_inter
import pytest
from hypothesis import settings

from crownhead_desktop.app.launch.qt import QT_ARGUMENTS
from tests.support import without_qt

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["CROWNHEAD_NETWORK"] = "loopback"
os.environ["CROWNHEAD_VOICE"] = "mock"
if sys.platform == "win32":  # where offscreen Qt knows of no fonts
    os.environ["QT_QPA_FONTDIR"] = str(fontpkg_inter.ROOT / "files")

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


def pytest_addoption(pluginmanager):
    if without_qt.MISSING:
        pluginmanager.register(without_qt)


def pytest_collection_finish():
    gc.freeze()  # as the app does after its launch; the collected tests are no garbage


@pytest.fixture(scope="session")
def qapp_args():
    return ["crownhead", *QT_ARGUMENTS]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, so that nothing of the user's is touched."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CROWNHEAD_HOME", str(folder))
    return folder
