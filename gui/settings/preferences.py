"""What belongs to this computer rather than to a campaign."""

from contextlib import suppress
from enum import Enum
from os.path import isdir
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

from gui.settings.file_names import safe_stem, untaken
from gui.text.language import LANGUAGES
from model.rulesets.registry import RULESETS
from model.storage.problems import unwritable
from model.storage.schema import SUFFIX

MOST_RECENT = 6
SMALLEST_TV, LARGEST_TV = 10, 150  # inches


class ScrollDevice(Enum):
    """What scrolls, where the system does not say."""

    GUESS = "guess"
    MOUSE = "mouse"
    TOUCHPAD = "touchpad"


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Escarmouche", "Escarmouche")


def remember(name: str, value: object) -> None:
    _store().setValue(name, value)


def language() -> str | None:
    code = str(_store().value("language"))
    return code if code in LANGUAGES else None


def usual_rules() -> str:
    """Those of the campaign that was last created."""
    rules = str(_store().value("rules"))
    return rules if rules in RULESETS else RULESETS[0]


def reduce_motion() -> bool:
    return bool(_store().value("reduce_motion", False, bool))


def scroll_device() -> ScrollDevice:
    with suppress(ValueError):
        return ScrollDevice(_store().value("scroll_device"))
    return ScrollDevice.GUESS


def players_display() -> str | None:
    """Its name; empty for a plain window, and None if the GM never chose."""
    saved = _store().value("players_display")
    return saved if isinstance(saved, str) else None


def shows_coordinates() -> bool:
    return bool(_store().value("coordinates", False, bool))


def tv_inches() -> float | None:
    """The diagonal of the players' display."""
    with suppress(ValueError):
        if SMALLEST_TV <= (inches := float(str(_store().value("tv_inches")))) <= LARGEST_TV:
            return inches
    return None


def geometry() -> QByteArray:
    saved = _store().value("geometry")
    return saved if isinstance(saved, QByteArray) else QByteArray()


def turn_share(rules: str) -> float | None:
    with suppress(ValueError):
        if 0 < (share := float(str(_store().value(f"turn_share/{rules}")))) < 1:
            return share
    return None


def import_folder(kind: str) -> Path | None:
    saved = _store().value(f"import_folder/{kind}")
    return Path(saved) if isinstance(saved, str) and isdir(saved) else None  # noqa: PTH112 (it never raises)


def _is_there(path: Path) -> bool:
    with suppress(OSError):  # such as a folder that is no longer ours to read
        return path.is_file()
    return False


def _recent() -> list[str]:
    saved = _store().value("recent", [], list)
    return [str(path) for path in saved] if isinstance(saved, list) else []


def recent_campaigns() -> list[Path]:
    """A campaign on a USB stick comes back to the list with the stick."""
    return [path for path in map(Path, _recent()) if _is_there(path)][:MOST_RECENT]


def note_recent(path: Path) -> None:
    remember("recent", list(dict.fromkeys([str(path), *_recent()]))[: 4 * MOST_RECENT])


def campaigns_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents or Path.home()) / "Escarmouche"


def free_path(name: str) -> Path:
    """In the campaigns' folder, which is made if need be."""
    folder = campaigns_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    return untaken(folder, safe_stem(name), SUFFIX)
