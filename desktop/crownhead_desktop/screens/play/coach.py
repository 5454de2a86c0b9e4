"""The coach beside a game in progress."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from crownhead import coach
from crownhead.coach import (
    HINT_STEPS,
    Finding,
    attack_text,
    finding_text,
    finding_title,
    forced_landings,
    hint_text,
    landing_text,
    under_attack,
)
from crownhead.game import SeatedGame
from crownhead.i18n import tr
from crownhead.play import EnginePool, Work
from crownhead.rules import History, Move, Position
from crownhead_desktop.app.settings import Settings
from crownhead_desktop.ui.board import Marks, Tone
from crownhead_desktop.ui.findings import acted_out, fault_marks, hint_marks
from crownhead_desktop.ui.presenter import Frame
from crownhead_desktop.ui.widgets import Message, Option


@dataclass
class _Held:
    """A move that has been made on the board but not yet in the game."""

    move: Move
    play: Callable[[Move], object]
    fault: Finding | None = None
    """None while the search runs."""
    line: Sequence[Frame] = ()
    """The fault acted out, once the player has asked to see it."""


class PlayCoach(QObject):
    """Says what it wants shown and said. It touches neither the board nor the game."""

    changed = Signal()
    """It wants something else. `follow` does not emit this, as its caller is about to look."""

    def __init__(self, settings: Settings, engines: EnginePool, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._engines = settings, engines
        self._thread = engines.for_help()
        self._history: History | None = None
        self._timed = False
        self._coached: bool | None = None
        """Whether the mover's seat has the coach; None if neither has, and the settings decide."""
        self._hint: Finding | None = None
        self._step = 0
        self._held: _Held | None = None
        settings.changed.connect(self._follow_settings)

    def follow(self, seated: SeatedGame | None, my_turn: bool) -> None:
        """`my_turn` means that a person here may move, and the board shows the live position."""
        self._timed = bool(seated and seated.time_control)
        self._coached = None
        if seated and any(seat.coached for seat in seated.seats.values()):
            self._coached = seated.seats[seated.game.end.position.turn].coached
        welcome = my_turn and not self._engines.ban and self._coached is not False
        history = seated.game.end.history if seated and welcome else None
        if history is not self._history:
            self._thread.cancel()
            self._history, self._hint, self._step, self._held = history, None, 0, None

    @property
    def is_helping(self) -> bool:
        return bool(self._history and (self._step or self._settings.coach_is_on))

    @property
    def held(self) -> History | None:
        """The game as it would be after a move that is held back."""
        return self._history.after(self._held.move) if self._history and self._held else None

    @property
    def line(self) -> Sequence[Frame]:
        """What to act out in place of the game, if anything."""
        return self._held.line if self._held else ()

    @property
    def message(self) -> Message | None:
        """A warning or a hint, to be shown in place of the usual status."""
        if self._held:
            return self._warning_message(self._held.fault) if self._held.fault else None
        if not self._step:
            return None
        if not self._hint:
            return Message(tr("Hint"), tr("Thinking…"), "accent")
        heading = (tr("Hint: the piece"), tr("Hint: the move"), finding_title(self._hint))
        return Message(heading[self._step - 1], hint_text(self._hint, self._step), "accent")

    @property
    def note(self) -> str:
        """What the marked squares mean, to be added to the usual status."""
        if not (position := self._puzzling):
            return ""
        settings = self._settings
        attacks = attack_text(position) if self._coached or settings.coach_attacks else ""
        landings = landing_text(position) if settings.coach_landings else ""
        return f"{attacks} {landings}".strip()

    @property
    def hint_label(self) -> str:
        """What the next press of the Hint button gives."""
        return (tr("Hint"), tr("Where?"), tr("Why?"), tr("Hide hint"))[self._step]

    @property
    def why_no_hint(self) -> str:
        if self._engines.ban:
            return self._engines.ban
        if self._held:
            return tr("First play this move or choose another.")
        if self._coached is False:
            return tr("In this game the coach helps only the other player.")
        return "" if self._history else tr("Hints are for when it is your move.")

    def hint(self) -> None:
        """Take the next step: the piece, the move, the reason, and then away again."""
        history = self._history
        if not history or self._held:
            return
        if not self._step and not self._hint:
            self._thread.submit(lambda work: coach.hint(_scout(work), history), self._take_hint)
        self._step = (self._step + 1) % (HINT_STEPS + 1)
        self.changed.emit()

    def vet(self, move: Move, play: Callable[[Move], object]) -> None:
        """Call `play(move)`, unless the move deserves a warning and the player heeds it."""
        history = self._history
        advised = self._hint and self._hint.move == move
        warns = self._coached or self._settings.coach_warnings
        if not history or self._timed or advised or not warns:
            play(move)
            return
        self._held, self._step = _Held(move, play), 0
        self._thread.submit(
            lambda work: coach.warning(_scout(work), history, move), self._take_verdict
        )
        self.changed.emit()

    @property
    def _puzzling(self) -> Position | None:
        """The position, if there is a choice in it. With one move, marks would only distract."""
        position = self._history.position if self._history else None
        return position if position and len(position.legal_moves()) > 1 else None

    def _take_hint(self, finding: Finding) -> None:
        self._hint = finding
        self.changed.emit()

    def _take_verdict(self, fault: Finding | None) -> None:
        if self._held and fault:
            self._held.fault = fault
            self.changed.emit()
        else:
            self._play_anyway()

    def _warning_message(self, fault: Finding) -> Message:
        choices = (
            Option(tr("Show me"), self._show_line),
            Option(tr("Play it anyway"), self._play_anyway),
            Option(tr("Choose another"), self._choose_another, "primary"),
        )
        return Message(tr("Are you sure?"), finding_text(fault), "bad", choices)

    def _show_line(self) -> None:
        if self._held and self._held.fault:
            self._held.line = acted_out(self._held.fault)
            self.changed.emit()

    def _play_anyway(self) -> None:
        if held := self._held:
            self._held = None
            held.play(held.move)
            self.changed.emit()

    def _choose_another(self) -> None:
        self._held = None
        self.changed.emit()

    def marks(self) -> Marks:
        if self._held:
            return fault_marks(self._held.fault) if self._held.fault else Marks()
        if self._hint and self._step:
            return hint_marks(self._hint, self._step)
        if not (position := self._puzzling):
            return Marks()
        settings = self._settings
        landings = forced_landings(position) if settings.coach_landings else ()
        attacked = under_attack(position) if self._coached or settings.coach_attacks else ()
        squares = {landing.square: Tone.QUIET for landing in landings}
        tone = Tone.GOOD if position.rules.giveaway else Tone.BAD
        return Marks(squares=squares | dict.fromkeys(attacked, tone))

    @Slot(str)
    def _follow_settings(self, name: str) -> None:
        if name.startswith("coach_"):
            self.changed.emit()


def _scout(work: Work) -> "coach.Scout":
    """Named through the package, so that the search is not loaded until the coach is asked."""
    return coach.Scout(work.engine, work.stop)
