"""What goes into the built folder, and what stays out."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).resolve().parent.parent
# As PyInstaller lists a file: its place in the folder, its source, and its kind.
Entry = tuple[str, str, str]

# Optional imports of our libraries. Without OpenSSL, hashlib uses Python's own code.
UNUSED_MODULES = (
    *("mypy", "hypothesis", "pytest", "rich", "pygments", "setuptools"),
    *("tkinter", "PIL.ImageTk", "PIL.ImageQt", "PIL._imagingtk", "PIL._imagingft", "PIL._imagingcms"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "unittest", "pydoc"),
)
# Qt loads plugins by name, so no analysis can tell which are used.
USED_PLUGINS = re.compile(
    r"""platforms/(lib)?q(xcb|wayland|wayland-generic|offscreen|windows|cocoa)\.
    | imageformats/(lib)?q(jpeg|webp|svg)\.
    | iconengines/
    | platforminputcontexts/lib(compose|ibus)  # dead keys, for ê and ï
    | platformthemes/libqxdgdesktopportal
    | wayland-decoration-client/
    | wayland-shell-integration/libxdg-shell""",
    re.VERBOSE,
)


def shipped() -> list[str]:
    """The wheel's files, which are the folder's too."""
    files = WheelBuilder(str(ROOT)).recurse_included_files()
    return sorted(PurePath(file.distribution_path).as_posix() for file in files)


def own_modules() -> list[str]:
    """All of them: rulesets and their screens are imported by name."""
    sources = (file.removesuffix(".py") for file in shipped() if file.endswith(".py"))
    return [name.removesuffix("/__init__").replace("/", ".") for name in sources if name != "gui/__main__"]


def own_data() -> list[tuple[str, str]]:
    return [(str(ROOT / file), str(PurePath(file).parent)) for file in shipped() if not file.endswith(".py")]


def unused_modules() -> list[str]:
    sources = "".join((ROOT / file).read_text(encoding="utf-8") for file in shipped() if file.endswith(".py"))
    dragged_in = ("PySide6.QtNetwork", "PySide6.QtDBus")
    return [*UNUSED_MODULES, *(module for module in dragged_in if module not in sources)]


def _is_unused(place: str) -> bool:
    path = PurePath(place)
    if path.name == "direct_url.json":  # pip's note of where the checkout lies
        return True
    if path.parts[0] != "PySide6":
        return False
    if "plugins" in path.parts:
        return not USED_PLUGINS.search(path.as_posix())
    return path.name != "qtbase_fr.qm" if path.suffix == ".qm" else path.name == "opengl32sw.dll"


def slimmed(entries: list[Entry], linked_by: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Without Qt's unused plugins and translations, nor the libraries that only those link to."""

    def key(name: str) -> str:
        return PurePath(name).name.lower()

    binaries = [(place, source) for place, source, kind in entries if kind in ("BINARY", "EXTENSION")]
    links: dict[str, set[str]] = {}
    for place, source in binaries:
        links.setdefault(key(place), set()).update({*map(key, linked_by(source))} - {key(place)})
    linked = set().union(*links.values())
    waiting = {key(place) for place, _ in binaries if not _is_unused(place)} - linked
    needed: set[str] = set()
    while waiting:
        needed |= waiting
        waiting = set().union(*(links.get(name, ()) for name in waiting)) - needed
    # A library's symbolic links have its name, and on macOS so has the folder around it.
    spare = links.keys() - needed
    return [
        entry
        for entry in entries
        if not _is_unused(entry[0])
        and spare.isdisjoint(key(part).removesuffix(".framework") for part in PurePath(entry[0]).parts)
    ]
