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
LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice|\.cdx\.json$)", re.IGNORECASE)


def _of_python() -> dict[str, Path]:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return {f"Python-{platform.python_version()}.txt": path for path in places if path.is_file()}


def _of_libraries(sources: set[Path]) -> dict[str, Path]:
    found = {}
    for library in metadata.distributions():
        files = {file: Path(str(file.locate())) for file in library.files or ()}
        if not sources.isdisjoint(files.values()):
            for file, path in files.items():
                if LICENCE_FILE.search(file.as_posix()):
                    found[f"{library.name}-{library.version}/{file.name}"] = path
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
    packages = {line.split(":")[0] for line in owners.stdout.splitlines()}
    found = {f"system/{name}.txt": Path("/usr/share/doc", name, "copyright") for name in packages}
    found = {name: path for name, path in found.items() if path.is_file()}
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
