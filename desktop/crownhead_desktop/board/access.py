"""What a screen reader finds and hears."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget


def announce(text: str, source: QWidget | None = None) -> None:
    """Have a screen reader say `text`. Costs nothing when none is listening."""
    source = source or QApplication.activeWindow()
    if text and source is not None and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
