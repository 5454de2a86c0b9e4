import pytest

from crownhead_desktop.screens.study import StudyScreen
from tests.support.app import shown


@pytest.fixture
def make_study(qtbot):
    def make(context):
        with context.look.theme.held_back():
            screen = StudyScreen(context)
        screen.panel.engine.switch.setChecked(False)
        return shown(qtbot, screen, 936, 616)

    return make


@pytest.fixture
def study(make_study, context):
    return make_study(context)
