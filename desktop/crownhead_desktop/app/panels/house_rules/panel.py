"""The panel of house rules and handicaps."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit

from crownhead.i18n import mark, tr
from crownhead.rules import (
    AMERICAN,
    VARIANTS,
    Color,
    HouseRules,
    Rules,
    RulesError,
    color_name,
    rules_summary,
    variant_title,
)
from crownhead.rules.rules import MAX_HANDICAP
from crownhead.store.players import MAX_NAME
from crownhead_desktop.app.panels.house_rules.handicap import People, captions, summary_for
from crownhead_desktop.app.panels.house_rules.rule_sets import RuleSets
from crownhead_desktop.ui.theme import scaled
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    ElidedLabel,
    Label,
    Stepper,
    Toggle,
    column,
    row,
    scrolling,
    set_tip,
)

_SWITCHES = {
    "optional_jumping": (mark("Optional jumping"), mark("A jump need not be started.")),
    "huffing": (mark("Huffing"), mark("A piece that skips a jump may be taken off the board.")),
    "flying_kings": (mark("Flying kings"), mark("Kings slide and capture at any distance.")),
    "backward_captures": (mark("Backward captures"), mark("Men also capture backward.")),
    "longest_jump": (mark("Longest jump"), mark("A jump must take as many pieces as it can.")),
    "stop_early": (mark("Stop a jump early"), mark("A jump may end after any hop.")),
    "giveaway": (mark("Giveaway"), mark("The side with no piece or no move wins.")),
    "big_board": (mark("10×10 board"), mark("Twenty men a side.")),
    "tournament_count": (
        mark("Tournament draw count"),
        mark("Any move by a man restarts the count of 40 moves."),
    ),
}
_ROOMY = 700


def _with_switch(name: str, house: HouseRules, base: Rules) -> Rules | None:
    """None where that would make no sense."""
    change: dict[str, Any] = {name: True}
    try:
        return replace(house, **change).apply(base)
    except RulesError:
        return None


class HouseRulesPanel(Card):
    edited = Signal(object)
    """The Rules."""
    done = Signal()

    def __init__(self, rule_sets: RuleSets) -> None:
        super().__init__(margin=16)
        self._rule_sets = rule_sets
        self._rules = AMERICAN
        self._people: People | None = None
        self._showing = False
        self.switches = {name: Toggle(tr(text)) for name, (text, _) in _SWITCHES.items()}
        self.handicaps = {color: Stepper("", 0, MAX_HANDICAP) for color in Color}
        self.owners = {color: ElidedLabel(role="caption") for color in Color}
        self.summary = Label(role="muted", wrap=True)
        self.name = QLineEdit(maxLength=MAX_NAME, placeholderText=tr("Name these rules"))
        self.name.setAccessibleName(tr("Name these rules"))
        self.remember = Button("", self._remember)
        self.finish = Button(tr("Done"), self._finish, "primary")
        self.finish.press_on("Esc")
        self._variant = Label(role="caption")
        texts = {toggle: _SWITCHES[name][1] for name, toggle in self.switches.items()}
        self.meanings = {
            toggle: Label(tr(text), "note", wrap=True) for toggle, text in texts.items()
        }

        sides = ((column(self.owners[c], self.handicaps[c], spacing=5), 1) for c in Color)
        handicaps = column(Label(tr("Men fewer at the start")), row(*sides, spacing=10), spacing=4)
        switches = column(spacing=0)
        for toggle, meaning in self.meanings.items():
            meaning.setContentsMargins(0, 0, 0, 7)
            switches.addWidget(toggle)
            switches.addWidget(meaning)
        form = scrolling(column(switches, handicaps, self.summary, STRETCH))
        title = column(Label(tr("House rules"), "title"), self._variant, spacing=0)
        self.setLayout(column(title, (form, 1), row((self.name, 1), self.remember), self.finish))

        for toggle in self.switches.values():
            toggle.toggled.connect(self._edit)
        for stepper in self.handicaps.values():
            stepper.changed.connect(self._edit)
        self.name.textChanged.connect(self._show_name)
        self.name.returnPressed.connect(self._finish)

    def open(self, rules: Rules, people: People | None = None) -> None:
        """The handicaps are those of `people`, or without them of the colours."""
        self._rules, self._people = rules, people
        for color, name in zip(
            Color, captions(people) if people else map(color_name, Color), strict=True
        ):
            self.owners[color].setText(name)
            self.handicaps[color].box.setAccessibleName(tr("Men fewer: {name}", name=name))
        self.name.setText(self._rule_sets.exact_name(rules))
        self._show()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._show_meanings()

    def _show(self, problem: str = "") -> None:
        self._showing = True
        base, house = VARIANTS[self._rules.variant], HouseRules.of(self._rules)
        self._variant.setText(tr("Added to {variant}", variant=variant_title(base.variant)))
        for name, toggle in self.switches.items():
            alone = _with_switch(name, HouseRules(), base)
            built_in, clashes = alone == base, _with_switch(name, house, base) is None
            implied = name == "optional_jumping" and house.huffing
            toggle.setVisible(alone is not None)
            toggle.setChecked(built_in or implied or getattr(house, name))
            toggle.setEnabled(not (built_in or implied or clashes))
            tip = tr("This game always has it.") if built_in else tr(_SWITCHES[name][1])
            set_tip(toggle, tr("It does not go with another rule that is on.") if clashes else tip)
        for color, stepper in self.handicaps.items():
            stepper.set_value(self._rules.handicap(color))
        people, rules = self._people, self._rules
        self.summary.setText(
            problem or (summary_for(people, rules) if people else rules_summary(rules))
        )
        self.summary.set_tone("bad" if problem else "")
        self._show_name()
        self._show_meanings()
        self._showing = False

    def _show_meanings(self) -> None:
        """In a small window they are left to the tooltips."""
        for toggle, meaning in self.meanings.items():
            meaning.setVisible(self.height() >= scaled(_ROOMY) and not toggle.isHidden())

    def _edit(self) -> None:
        if self._showing:
            return
        house = HouseRules(
            **{name: toggle.isChecked() for name, toggle in self.switches.items()},
            black_handicap=self.handicaps[Color.BLACK].value(),
            white_handicap=self.handicaps[Color.WHITE].value(),
        )
        try:
            rules = house.apply(VARIANTS[self._rules.variant])
        except RulesError as error:
            self._show(str(error))
            return
        self._rules = rules
        self._show()
        self.edited.emit(rules)

    def _is_remembered(self) -> bool:
        return self._rule_sets.all().get(self.name.text().strip()) == self._rules

    def _can_remember(self) -> bool:
        return bool(self.name.text().strip()) and self._rules not in VARIANTS.values()

    def _show_name(self) -> None:
        self.remember.setText(tr("Forget") if self._is_remembered() else tr("Remember"))
        self.remember.setEnabled(self._can_remember())

    def _remember(self) -> None:
        if self._is_remembered():
            self._rule_sets.forget(self._rules)
            self.name.clear()
        else:
            self._rule_sets.remember(self.name.text().strip(), self._rules)
        self._show_name()
        self.edited.emit(self._rules)

    def _finish(self) -> None:
        """A new name that was typed is kept; changing a named set takes a press of Remember."""
        if self._can_remember() and self.name.text().strip() not in self._rule_sets.all():
            self._remember()
        self.done.emit()
