"""The one safe way to be rid of a QObject that calls back its owner."""

from PySide6.QtCore import QObject


def discard(part: QObject) -> None:
    """Have Qt delete it once control is back in the event loop, whatever becomes of its parent.

    Python destroys a parentless owner, children and all, as soon as it is unreachable. A child that
    stayed with it could so be deleted in the middle of its own signal; or twice, if the child's
    callbacks were the last to refer to the owner. Either ends the process.
    """
    part.setParent(None)
    part.deleteLater()
