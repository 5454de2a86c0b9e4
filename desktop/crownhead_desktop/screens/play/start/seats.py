"""Two people at one screen: who they are, and what help each of them gets."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from crownhead.game import Unrated
from crownhead.i18n import tr
from crownhead.play.words import rated_text
from crownhead.rules import Color
from crownhead.rules.rules import MAX_HANDICAP
from crownhead_desktop.screens.play.name_boxes import NameBoxes
from crownhead_desktop.screens.play.plan import MOST_EXTRA_MINUTES, Plan
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    IconButton,
    Label,
    PortraitButton,
    Stepper,
    Toggle,
    column,
    field,
    portrait_icon,
    restyle,
    row,
    scrolling,
    set_tip,
)


class _SeatColumn(QWidget):
    edited = Signal()

    def __init__(self, name: QLineEdit) -> None:
        super().__init__()
        self.picture = PortraitButton("nobody", 56)
        self.picture.setAccessibleName(tr("Choose who is playing"))
        set_tip(self.picture, tr("Choose who is playing"))
        self.coach = Toggle(tr("Coach"))
        set_tip(self.coach, tr("Hints, marks on pieces under attack, and warnings."))
        self.men = Stepper(tr("Men fewer"), 0, MAX_HANDICAP)
        self.minutes = Stepper(tr("Extra minutes"), 0, MOST_EXTRA_MINUTES)
        self.time = field(tr("Extra minutes"), self.minutes)
        for signal in (self.coach.toggled, self.men.changed, self.minutes.changed):
            signal.connect(self.edited)
        men = field(tr("Men fewer"), self.men)
        self.setLayout(column(self.picture, name, self.coach, men, self.time, spacing=6))


class SeatsPanel(Card):
    """The first seat is that of whoever sets the game up."""

    edited = Signal(object)
    """The Plan."""

    def __init__(self) -> None:
        super().__init__(margin=14)
        self._plan, self._showing = Plan(), False
        self._pictures: Mapping[str, str] = {}
        self.back = IconButton("close", tr("Back"))
        self.back.press_on("Esc")
        self.names = NameBoxes(self)
        self.seats = [_SeatColumn(box) for box in self.names.boxes]
        self.evens_out = Toggle(tr("Even out the next game"))
        self.terms = Label(role="note", wrap=True)
        self.options = Button(tr("Clock, colours and rules"), role="link")
        self.play = Button(tr("Play"), role="primary")
        restyle(self.play, "tall", True)
        evening = Label(tr("The winner then starts with a man fewer."), "note", wrap=True)
        form = column(
            row(*((seat, 1) for seat in self.seats), spacing=14),
            column(self.evens_out, evening, spacing=0),
            row(self.options, STRETCH),
            STRETCH,
        )
        title = row((Label(tr("Two players"), "title"), 1), self.back)
        self.setLayout(column(title, (scrolling(form), 1), self.terms, self.play, spacing=6))
        self.names.edited.connect(self.edited)
        self.names.entered.connect(self.play.click)
        self.evens_out.toggled.connect(self._edit)
        for index, seat in enumerate(self.seats):
            seat.edited.connect(self._edit)
            seat.picture.clicked.connect(partial(self._offer_players, index))

    def show_plan(
        self, plan: Plan, me: str, pictures: Mapping[str, str], why_unrated: Unrated | None
    ) -> None:
        """`pictures` has the players who may sit down, by name."""
        self._plan, self._pictures, self._showing = plan, pictures, True
        self.names.show_plan(plan, me)
        known = {name.casefold(): picture for name, picture in pictures.items()}
        for index, (seat, color) in enumerate(zip(self.seats, Color, strict=True)):
            seat.picture.show_portrait(known.get(plan.sitters(me)[index].casefold(), "nobody"))
            seat.coach.setChecked(plan.coached[index])
            seat.men.set_value(plan.rules.handicap(color))
            seat.minutes.set_value(plan.extra_minutes[index])
            seat.time.setVisible(plan.time_control is not None)
        self.evens_out.setChecked(plan.evens_out)
        self.evens_out.setEnabled(not plan.rules.giveaway)
        self.terms.setText(rated_text(why_unrated))
        self.terms.set_tone("")
        self._showing = False

    def warn(self, text: str) -> None:
        self.terms.setText(text)
        self.terms.set_tone("bad")

    def _edit(self) -> None:
        if self._showing:
            return
        first, second = self.seats
        men = first.men.value(), second.men.value()
        self.edited.emit(
            replace(
                self._plan.with_handicaps(*men),
                coached=(first.coach.isChecked(), second.coach.isChecked()),
                extra_minutes=(first.minutes.value(), second.minutes.value()),
                evens_out=self.evens_out.isChecked(),
            )
        )

    def _offer_players(self, index: int, _checked: bool = False) -> None:
        menu, button = QMenu(self), self.seats[index].picture
        for name, picture in self._pictures.items():
            action = menu.addAction(portrait_icon(picture), name.replace("&", "&&"))
            action.triggered.connect(partial(self._seat, index, name))
        if not self._pictures:
            menu.addAction(tr("Make players on the start screen")).setEnabled(False)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _seat(self, index: int, name: str, _checked: bool = False) -> None:
        self.names.put(index, name)
