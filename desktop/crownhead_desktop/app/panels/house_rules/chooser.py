"""The list of rules, each with a small board and a sentence."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crownhead.i18n import tr
from crownhead.rules import Position, Rules
from crownhead.rules.describe import rules_pitch
from crownhead_desktop.app.panels.house_rules.rule_sets import RuleSets
from crownhead_desktop.ui.board.still import still_picture
from crownhead_desktop.ui.theme import colors, scaled
from crownhead_desktop.ui.widgets import Dropdown

_PITCH = Qt.ItemDataRole.AccessibleDescriptionRole
_BOARD, _GAP, _NARROWEST, _IN_VIEW = 80, 8, 320, 5
_Index = QModelIndex | QPersistentModelIndex


class RulesChooser(Dropdown):
    """It offers only the rules that pass the test `suits`."""

    def __init__(
        self, rule_sets: RuleSets, suits: Callable[[Rules], bool] = lambda _: True
    ) -> None:
        super().__init__({})
        self._rule_sets, self._suits = rule_sets, suits
        self._rows = _RulesRows(self, rule_sets)
        self.setItemDelegate(self._rows)
        self.setMaxVisibleItems(_IN_VIEW)
        self.setAccessibleName(tr("Rules"))

    def show_rules(self, chosen: Rules) -> None:
        titles = self._rule_sets.titles(chosen)
        self._rows.rules = list(filter(self._suits, titles))
        self.set_options({rules: titles[rules] for rules in self._rows.rules}, chosen)
        for index, rules in enumerate(self._rows.rules):
            self.setItemData(index, rules_pitch(rules), _PITCH)

    def showPopup(self) -> None:
        view = self.view()
        self._rows.width = max(self.width(), scaled(_NARROWEST))
        view.setMinimumWidth(self._rows.width)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        view.doItemsLayout()
        super().showPopup()


class _RulesRows(QStyledItemDelegate):
    def __init__(self, chooser: Dropdown, rule_sets: RuleSets) -> None:
        super().__init__(chooser)
        self._rule_sets = rule_sets
        self.rules: list[Rules] = []
        self.width = 0
        """Until the list is first opened."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index, /) -> QSize:
        if not self.width:  # Qt asks at every change of style, and measuring text is slow
            return QSize(0, scaled(_BOARD))
        _, pitch = self._places(option, index, QRect())
        return QSize(0, max(pitch.bottom(), scaled(_BOARD + _GAP)) + scaled(_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index, /) -> None:
        chosen, gap = bool(option.state & QStyle.StateFlag.State_Selected), scaled(_GAP)
        painter.save()
        if chosen:
            painter.fillRect(option.rect, QColor(colors().control))
        start, ratio = Position.start(self.rules[index.row()]), painter.device().devicePixelRatioF()
        board = still_picture(start, None, scaled(_BOARD), ratio, self._rule_sets.board_theme)
        painter.drawPixmap(option.rect.left() + gap, option.rect.top() + gap, board)
        title, pitch = self._places(option, index, option.rect)
        for place, role, font, color in (
            (title, Qt.ItemDataRole.DisplayRole, _weighted(option, True), colors().text),
            (pitch, _PITCH, _weighted(option, False), colors().muted),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colors().accent if chosen and place is title else color))
            painter.drawText(place, Qt.TextFlag.TextWordWrap, index.data(role))
        painter.restore()

    def _places(self, option: QStyleOptionViewItem, index: _Index, row: QRect) -> list[QRect]:
        """Of the title and the sentence, which leave room for a scroll bar."""
        left, top = scaled(_BOARD + 2.5 * _GAP), row.top() + scaled(_GAP)
        width, places = self.width - left - scaled(3 * _GAP), []
        for role, bold in ((Qt.ItemDataRole.DisplayRole, True), (_PITCH, False)):
            metrics, text = QFontMetrics(_weighted(option, bold)), index.data(role) or ""
            height = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()
            places.append(QRect(row.left() + left, top, width, height))
            top += height + scaled(2)
        return places


def _weighted(option: QStyleOptionViewItem, bold: bool) -> QFont:
    font = QFont(option.font)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font
