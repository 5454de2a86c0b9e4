"""Asks which game files to open and where to save one, starting in the folder last used."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from crownhead.i18n import tr
from crownhead_desktop.settings import Settings

_LONGEST_NAME = 80


def ask_to_open(parent: QWidget, settings: Settings) -> list[Path]:
    kinds = f"{tr('Game files')} (*.pdn *.PDN *.txt);;{tr('All files')} (*)"
    folder = str(_folder(settings))
    names, _ = QFileDialog.getOpenFileNames(parent, tr("Open game files"), folder, kinds)
    if names:
        settings.last_folder = str(Path(names[0]).parent)
    return [Path(name) for name in names]


def ask_to_save(parent: QWidget, settings: Settings, name: str) -> Path | None:
    """`name` is suggested for the file, less whatever a file system might refuse."""
    words = "".join(c if c.isalnum() or c in " -_" else " " for c in name).split()
    start = _folder(settings) / f"{' '.join(words)[:_LONGEST_NAME]}.pdn"
    chosen, _ = QFileDialog.getSaveFileName(
        parent, tr("Save as a PDN file"), str(start), f"{tr('Game files')} (*.pdn)"
    )
    if not chosen:
        return None
    path = Path(chosen)
    settings.last_folder = str(path.parent)
    # The dialog asked before overwriting, but only about the name as it was typed.
    if not path.suffix and not path.with_suffix(".pdn").exists():
        return path.with_suffix(".pdn")
    return path


def _folder(settings: Settings) -> Path:
    return Path(settings.last_folder or Path.home())
