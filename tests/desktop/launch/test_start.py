import subprocess
import sys

FIRST_SCREEN = """
import sys
from PySide6.QtWidgets import QApplication
from crownhead_desktop import main
sys.frozen = True
QApplication.exec = lambda _: print(*sys.modules)
main([])
"""
LATER = """
    PySide6.QtMultimedia PySide6.QtNetwork crownhead.coach crownhead.engine.search crownhead.lan
    crownhead.notation.pdn crownhead.store.catalog hashlib multiprocessing socket uuid
"""


def test_the_first_screen_loads_nothing_that_can_wait():
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_SCREEN], text=True).split()
    assert "crownhead_desktop.play.new_game" in loaded
    assert not set(LATER.split()) & set(loaded)
