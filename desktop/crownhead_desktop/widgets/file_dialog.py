"""Dresses Qt's own file dialog, which is shown wherever the system lends none."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QSplitter,
    QToolButton,
    QTreeView,
    QWidget,
)

from crownhead_desktop.theme import colors, paint_icon
from crownhead_desktop.widgets.layout import restyle

_ICONS = {
    "backButton": "previous",
    "forwardButton": "next",
    "toParentButton": "up",
    "newFolderButton": "plus",
}
_PLACES = (
    QStandardPaths.StandardLocation.DesktopLocation,
    QStandardPaths.StandardLocation.DocumentsLocation,
    QStandardPaths.StandardLocation.DownloadLocation,
)
_NAME, _SIZE, _TYPE, _DATE = range(4)
_ICON_SIZE = 20


def dress(dialog: QFileDialog) -> None:
    """Not a subclass, because Qt never shows the system's dialog for one."""
    files = dialog.findChild(QTreeView)
    if not files:  # the system's
        return
    dialog.setViewMode(QFileDialog.ViewMode.Detail)
    dialog.resize(820, 520)
    _fit_columns(files.header())
    _add_places(dialog)
    for splitter in dialog.findChildren(QSplitter):
        splitter.setSizes([170, 630])
    for tool in dialog.findChildren(QToolButton):
        if icon := _ICONS.get(tool.objectName()):
            tool.setIcon(QIcon(_picture(icon, colors().text, tool)))
            tool.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
        else:
            tool.hide()
    for dropdown in dialog.findChildren(QComboBox):
        chevron = QLabel(pixmap=_picture("down", colors().muted, dropdown))
        row = QHBoxLayout(dropdown)
        row.setContentsMargins(0, 0, 8, 0)
        row.addWidget(chevron, alignment=Qt.AlignmentFlag.AlignRight)
    for completer in dialog.findChildren(QCompleter):
        if popup := completer.popup():
            restyle(popup, "role", "popup")
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            if box.buttonRole(button) is QDialogButtonBox.ButtonRole.AcceptRole:
                restyle(button, "role", "primary")


def _fit_columns(header: QHeaderView) -> None:
    header.setStretchLastSection(False)
    header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
    for column in (_SIZE, _DATE):
        header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
    header.hideSection(_TYPE)


def _add_places(dialog: QFileDialog) -> None:
    shown = dialog.sidebarUrls()
    folders = [QStandardPaths.writableLocation(place) for place in _PLACES]
    places = [QUrl.fromLocalFile(folder) for folder in folders if Path(folder).is_dir()]
    dialog.setSidebarUrls([*shown, *(place for place in places if place not in shown)])


def _picture(icon: str, color: str, widget: QWidget) -> QPixmap:
    ratio = widget.devicePixelRatioF()
    picture = QPixmap(QSize(_ICON_SIZE, _ICON_SIZE) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_icon(painter, icon, QRectF(0, 0, _ICON_SIZE, _ICON_SIZE), color)
    return picture
