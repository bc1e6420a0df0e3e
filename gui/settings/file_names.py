"""Names for the files that the app makes."""

import re
from itertools import count
from pathlib import Path

LONGEST_STEM = 48
WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


def safe_stem(text: str) -> str:
    """Without the characters and names that some system refuses in a file name."""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", text)[:LONGEST_STEM].strip(" .") or "_"
    return WINDOWS_DEVICE.sub(r"\1_", stem)


def untaken(folder: Path, stem: str, suffix: str) -> Path:
    """Numbered from 2 if the name is taken."""
    paths = (folder / f"{stem}{f' {n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())
