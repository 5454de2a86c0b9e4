"""What the controller needs of whoever plays a side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from crownhead.rules import Color

if TYPE_CHECKING:
    from crownhead.play.controller import Controller

PACE = 0.55
"""The least time, in seconds, over a computer's move: an instant reply is hard to follow."""


class Player(QObject):
    """One side of a game. It acts by calling the controller, which checks all that it does.

    This base is the person at the screen: the board and the buttons call the controller for them.
    """

    controller: Controller
    color: Color

    def sit(self, controller: Controller, color: Color) -> None:
        self.setParent(controller)
        self.controller = controller
        self.color = color

    def prompt(self) -> None:
        """The game has changed: move, answer an offer or stop, as it now requires."""

    def leave(self) -> None:
        """The game is being put away; never call the controller again."""
