"""The card that says what is going on, and asks when there is something to decide."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from crownhead_desktop.widgets.buttons import Button
from crownhead_desktop.widgets.layout import STRETCH, Card, column, holder, row
from crownhead_desktop.widgets.text import Label


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]
    role: str = ""


class Message(NamedTuple):
    heading: str
    detail: str = ""
    tone: str = ""
    """accent, good or bad."""
    choices: Sequence[Choice] = ()


class MessageCard(Card):
    """Shows one Message at a time, and reads each new one to screen readers."""

    def __init__(self) -> None:
        super().__init__()
        self.message = Message("")
        self.heading = Label(role="heading", wrap=True)
        self.detail = Label(role="muted", wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons: list[Button] = []
        self._row = row()
        self._rows = column(self._row, spacing=6)
        self._choices = holder(self._rows)
        self._choices.hide()
        self.setLayout(column(self.heading, self.detail, STRETCH, self._choices, spacing=5))

    def show_message(self, message: Message) -> None:
        last, self.message = self.message, message
        self.heading.say(message.heading)
        self.heading.set_tone(message.tone)
        self.detail.say(message.detail)
        if _labels(message) != _labels(last):
            self._make_buttons()
        if message[:2] != last[:2] and QAccessible.isActive() and self.isVisible():
            words = f"{message.heading}. {message.detail}"
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))

    def _make_buttons(self) -> None:
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [self._button(index) for index in range(len(self.message.choices))]
        for index, button in enumerate(self.buttons):
            # Three labels side by side would be cut short in the narrowest panel.
            own_line = index > 1 and button.property("role") == "primary"
            (self._rows if own_line else self._row).addWidget(button, 1)
            button.show()
        self._choices.setVisible(bool(self.buttons))

    def _button(self, index: int) -> Button:
        text, _, role = self.message.choices[index]
        return Button(text, lambda: self.message.choices[index].action(), role)


def _labels(message: Message) -> list[tuple[str, str]]:
    return [(choice.text, choice.role) for choice in message.choices]
