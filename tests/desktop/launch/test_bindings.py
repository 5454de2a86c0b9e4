import subprocess
import sys

DESCRIBE = """
import enum, pickle
from PySide6 import QtCore, QtGui, QtWidgets
for module in (QtCore, QtGui, QtWidgets):
    for owner in (getattr(module, name) for name in dir(module) if name.startswith("Q")):
        for kind in getattr(owner, "__dict__", {}).values():
            if isinstance(kind, enum.EnumType):
                print(kind.__module__, kind.__qualname__, kind.__bases__, list(kind))
                for name, member in kind.__members__.items():
                    print(name, member, repr(getattr(kind, name)), kind(member.value) is member)
                    if isinstance(member, enum.Flag) and member.value >= 0:
                        print(repr(~member), repr(member | kind(1)), repr(member & kind(6)))
print(repr(QtCore.QEvent.Type(54321)), pickle.loads(pickle.dumps(QtCore.Qt.Key.Key_A)))
print(list(enum.Enum("Other", "A B")))
"""


def output(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()


def test_qts_enumerations_are_the_same_by_the_short_cut():
    usual = output(DESCRIBE)
    assert len(usual) > 3000
    load = "from crownhead_desktop.launch.bindings import load_pyside; load_pyside()"
    assert output(load + DESCRIBE) == usual
