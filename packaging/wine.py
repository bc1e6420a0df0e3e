"""Runs the tests marked `windows` on Windows' Python, under Wine, from a folder with accents in its name."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
# These run under Wine 8. The newest of each call on parts of Windows that it lacks.
PYTHON, HELD_BACK = "3.11", ("PySide6-Essentials==6.9.*", "numpy<2")
# pip does not see these from Linux: pytest needs one on Windows, and an editable install asks for the other.
ALSO_NEEDED = ("colorama", "editables")
ASSEMBLER, LINKER = "x86_64-w64-mingw32-as", "x86_64-w64-mingw32-ld"
MINGW = "the MinGW binutils (on Debian: apt-get install binutils-mingw-w64-x86-64)"
PROGRAMS = {
    "wine": "Wine (on Debian: apt-get install --no-install-recommends wine wine64)",
    "micromamba": "micromamba (one program, from the mamba project, to put on the PATH)",
    ASSEMBLER: MINGW,
    LINKER: MINGW,
}
NOT_COPIED = shutil.ignore_patterns(".git", ".venv", "__pycache__", ".*_cache", "build", "dist")
# Python 3.11 misreads the first in a UTF-8 file, and cannot decode the second at all.
ACCENTED = "Jérôme Łoś"


class SetupError(Exception):
    """A failure whose message tells the user what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def check_programs() -> None:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise SetupError("This command needs Linux on x86-64. On Windows, run: python packaging/run.py test")
    missing = dict.fromkeys(advice for program, advice in PROGRAMS.items() if not shutil.which(program))
    if missing:
        raise SetupError("\n    ".join(["Install this, then try again:", *missing]))


def requirements(checkout: Path) -> list[str]:
    settings = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))
    project, backend = settings["project"], settings["build-system"]["requires"]
    own = [*project["dependencies"], *project["optional-dependencies"]["test"], *backend]
    return [*own, *ALSO_NEEDED, *HELD_BACK]


def copy_checkout(checkout: Path, copy: Path) -> None:
    """Replaces all of the last copy but its venv, which takes minutes to make."""
    copy.mkdir(parents=True, exist_ok=True)
    for path in copy.iterdir():
        if path.is_file():
            path.unlink()
        elif path.name != ".venv":
            shutil.rmtree(path)
    shutil.copytree(checkout, copy, ignore=NOT_COPIED, dirs_exist_ok=True)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def run_step(*command: str | Path) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False).returncode != 0:
        raise SetupError(f"{Path(command[0]).name} failed: its reason is above.")


class Windows:
    """Wine's drive, Windows' Python and the wheels, in one folder. Each is made once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python, self.wheels = folder / "python", folder / "wheels"
        self.copy = folder / ACCENTED / "escarmouche"
        self.environment = {
            "PATH": os.environ.get("PATH", os.defpath),
            "HOME": str(folder),  # Wine links its Documents folder to the one in there
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",  # no downloads, no menu entries
            "WINEPATH": ";".join(map(windows_path, (self.python, self.python / "Library" / "bin"))),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": "file:///Z:" + self.wheels.as_uri().removeprefix("file://"),
        }

    def run(self, *command: str | Path) -> int:
        """In the copy. Its output comes through a pipe: under Wine, Python cannot start on a file."""
        with subprocess.Popen(
            ["wine", *command],
            cwd=self.copy,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                print(line, end="", flush=True)
        return process.returncode

    def set_up(self, wanted: list[str]) -> None:
        """Each part's record is written last, so that one cut short is made again."""
        parts = (
            (self.folder / "wine", "win10", self._make_drive),
            (self.python, PYTHON, self._install_python),
            (self.wheels, "\n".join([PYTHON, *wanted]), lambda: self._download(wanted)),
        )
        for folder, description, make in parts:
            record = folder / "made.txt"
            if not record.is_file() or record.read_text(encoding="utf-8") != description:
                say(f"Making {folder}")
                if folder.exists():
                    shutil.rmtree(folder)
                shutil.rmtree(self.copy / ".venv", ignore_errors=True)  # it was made from the old part
                make()
                record.write_text(description, encoding="utf-8")

    def _make_drive(self) -> None:
        if self.run("wineboot", "--init") or self.run("winecfg", "-v", "win10"):
            raise SetupError("Wine could not start: its reason is above.")

    def _install_python(self) -> None:
        where = "--prefix", self.python, "--root-prefix", self.folder / "micromamba"
        what = "--platform", "win-64", "--override-channels", "--channel", "conda-forge", f"python={PYTHON}"
        run_step("micromamba", "create", "--yes", "--quiet", *where, *what)
        # Wine 8 lacks this library, which wheels built with Rust import. Ours forwards its one function.
        library = self.python / "bcryptprimitives.dll"
        exports, empty = library.with_suffix(".def"), library.with_suffix(".o")
        exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        run_step(ASSEMBLER, "-o", empty, os.devnull)
        run_step(LINKER, "--shared", "-e", "0", "-o", library, empty, exports)

    def _download(self, wanted: list[str]) -> None:
        pip = sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"
        kind = "--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"
        run_step(*pip, "download", "--dest", self.wheels, *kind, *wanted)

    def test(self, arguments: list[str]) -> int:
        # The real launcher makes the venv, and must then find the app in it.
        if self.run(self.python / "python.exe", "packaging/run.py", "--version"):
            raise SetupError("The launcher failed on Windows' Python: its reason is above.")
        scratch = f"--basetemp={windows_path(self.copy.with_name('tests'))}"
        python = self.copy / ".venv" / "Scripts" / "python.exe"
        return self.run(python, "-m", "pytest", "-m", "windows", scratch, *arguments)


def cache_folder() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache.resolve() / "escarmouche" / "windows"


def main(arguments: list[str]) -> int:
    try:
        check_programs()
        import fcntl

        windows = Windows(cache_folder())
        windows.folder.mkdir(parents=True, exist_ok=True)
        with (windows.folder / "lock").open("w") as lock:
            say(f"Using {windows.folder}, once no other run does.")
            fcntl.flock(lock, fcntl.LOCK_EX)
            copy_checkout(CHECKOUT, windows.copy)
            windows.set_up(requirements(CHECKOUT))
            return windows.test(arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
