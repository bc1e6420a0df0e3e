"""Gathers the licences of what the built folder holds."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)
LIST_OF_PARTS = re.compile(r"\.dist-info/.*\.cdx\.json$")
# Our own package, and Qt's, whose wheels come without the licences that are kept in licences/.
NEED_NO_FILE = {"escarmouche", "pyside6_essentials", "shiboken6"}


class MissingLicence(SystemExit):
    """Stops the build with one line."""

    def __init__(self, owner: str) -> None:
        super().__init__(f"The licence of {owner} was not found, and the folder may not go out without it.")


def _of_python() -> dict[str, Path]:
    """It lies among the standard library, or on Windows beside python.exe, where conda renames it."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).is_file():
                return {f"Python-{platform.python_version()}.txt": path}
    raise MissingLicence(f"Python in {sys.base_prefix}")


def _of_libraries(sources: set[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for library in metadata.distributions():
        files = {file: Path(str(file.locate())) for file in library.files or ()}
        if sources.isdisjoint(files.values()):
            continue
        licences = [file for file in files if LICENCE_FILE.search(file.as_posix()) and files[file].is_file()]
        if not licences and library.name.lower().replace("-", "_") not in NEED_NO_FILE:
            raise MissingLicence(f"{library.name} {library.version}")
        parts = [file for file in files if LIST_OF_PARTS.search(file.as_posix())]
        found |= {f"{library.name}-{library.version}/{file.name}": files[file] for file in licences + parts}
    return found


def _of_the_system(sources: set[Path]) -> dict[str, Path]:
    """On Linux, PyInstaller copies libraries from the machine that builds."""
    # By their last folder and name: /lib is a link to /usr/lib, and dpkg knows only one of the two.
    names = [f"*/{path.parent.name}/{path.name}" for path in sources if path.match("lib*.so*")]
    if not names:
        return {}
    if not shutil.which("dpkg-query"):
        print("Without dpkg, the licences of the system's libraries are not gathered.", file=sys.stderr)
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True, check=False)
    packages = {line.split(":")[0] for line in owners.stdout.splitlines() if "diversion" not in line}
    found = {f"system/{name}.txt": Path("/usr/share/doc", name, "copyright") for name in packages}
    if missing := sorted(path.parent.name for path in found.values() if not path.is_file()):
        raise MissingLicence(", ".join(missing))
    texts = "".join(path.read_text(encoding="utf-8", errors="replace") for path in found.values())
    cited = (path for path in Path("/usr/share/common-licenses").glob("*") if str(path) in texts)
    return found | {f"system/common-licenses/{path.name}": path for path in cited}


def collect(folder: Path, sources: list[str]) -> list[tuple[str, str, str]]:
    """Copies into `folder` those for the files in `sources`, and lists them as PyInstaller does."""
    held = {Path(source) for source in sources if source}
    found = {path.name: path for path in (HERE / "licences").iterdir()}
    found["fonts-OFL.txt"] = HERE.parent / "resources" / "fonts" / "OFL.txt"
    found |= _of_python() | _of_libraries(held) | _of_the_system(held)
    for name, path in found.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    return [(str(Path("licences", name)), str(folder / name), "DATA") for name in found]
