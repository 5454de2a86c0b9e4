# For mypy, which cannot see that resources/ is installed under another name.
from pathlib import Path

FOLDER: Path
