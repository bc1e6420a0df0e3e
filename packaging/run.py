"""Run Escarmouche from a checkout, installing what it needs on the way.

    python packaging/run.py [ARGS]                      the same as `escarmouche ARGS`
    python packaging/run.py test [PYTEST ARGS]          every check
    python packaging/run.py test-windows [PYTEST ARGS]  the tests that touch files, under Wine
    python packaging/run.py build                       a folder that runs with no Python, in dist/
    python packaging/run.py screenshots                 the README's pictures

Standard library only, and no syntax newer than Python 3.6: an old Python must reach the version check.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Escarmouche needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")

import contextlib
import hashlib
import importlib.util
import json
import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
INTERRUPTED = 130  # What a shell reports after Ctrl+C.
SCRIPTS = {"build": "build.py", "screenshots": "screenshots.py", "test-windows": "wine.py"}


class LaunchError(Exception):
    """A failure whose message tells the user what to do."""


def say(message: str) -> None:
    # Standard output belongs to the app: scripts parse `show --json`.
    print(message, file=sys.stderr, flush=True)


# System packages (Linux only: elsewhere the wheels and the system bring everything)


class Requirement(NamedTuple):
    """Something the system must provide, and its package for each manager ("" if there is none)."""

    name: str
    apt: str
    pacman: str = ""
    dnf: str = ""
    zypper: str = ""


def library(soname: str, apt: str, pacman: str) -> Requirement:
    # RPM distributions disagree on package names, but all of them install by soname.
    capability = f"{soname}()(64bit)"
    return Requirement(soname, apt, pacman, dnf=capability, zypper=capability)


CORE_LIBRARIES = (
    library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    library("libstdc++.so.6", "libstdc++6", "gcc-libs"),
    library("libz.so.1", "zlib1g", "zlib"),
    library("libzstd.so.1", "libzstd1", "zstd"),
)
# QtGui links to all of these, even offscreen.
DRAWING_LIBRARIES = (
    library("libEGL.so.1", "libegl1", "libglvnd"),
    library("libGL.so.1", "libgl1", "libglvnd"),
    library("libX11.so.6", "libx11-6", "libx11"),
    library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    library("libfreetype.so.6", "libfreetype6", "freetype2"),
    library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
X11_LIBRARIES = (
    library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    library("libxcb.so.1", "libxcb1", "libxcb"),
    library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
FONTS = Requirement("fonts", "fonts-dejavu-core", "ttf-dejavu", "dejavu-sans-fonts", "dejavu-fonts")
# Only Debian and its family ship this part of Python separately.
VENV_MODULE = Requirement("Python's venv and ensurepip modules", f"python3.{sys.version_info.minor}-venv")
# PyInstaller reads libraries with it.
OBJDUMP = Requirement("objdump", "binutils", "binutils", "binutils", "binutils")

FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
TEXT_SUBCOMMANDS = {"new", "show", "import", "export", "odds", "simulate"}
TEXT_FLAGS = {"-h", "--help", "--version"}


class PackageManager(NamedTuple):
    name: str  # The field of Requirement that holds its package names.
    install: tuple[str, ...]
    unattended: tuple[str, ...]
    refresh: tuple[str, ...] = ()


PACKAGE_MANAGERS = (
    PackageManager("apt", ("apt-get", "install", "--no-install-recommends"), ("-y",), ("apt-get", "update")),
    PackageManager("dnf", ("dnf", "install"), ("-y",)),
    PackageManager("pacman", ("pacman", "-S", "--needed"), ("--noconfirm",)),
    PackageManager("zypper", ("zypper", "install"), ("-y",)),
)


def window_uses_x11() -> bool:
    """Follow Qt's choice of platform: the one asked for, else Wayland, else X11."""
    requested = os.environ.get("QT_QPA_PLATFORM")
    if requested:
        return requested.startswith("xcb")
    return bool(os.environ.get("DISPLAY")) and not os.environ.get("WAYLAND_DISPLAY")


def system_requirements(arguments: list[str]) -> list[Requirement]:
    subcommand = arguments[0] if arguments else ""
    if subcommand in ("test", "screenshots"):
        return [*CORE_LIBRARIES, *DRAWING_LIBRARIES, FONTS]
    if subcommand == "test-windows":  # It names the programs that it lacks, and Qt is Windows' own.
        return []
    if subcommand == "build":  # Even with no display: the folder gets this machine's copies.
        return [*CORE_LIBRARIES, *DRAWING_LIBRARIES, *X11_LIBRARIES, OBJDUMP]
    if subcommand in TEXT_SUBCOMMANDS or TEXT_FLAGS.intersection(arguments):
        return [*CORE_LIBRARIES]
    if subcommand == "pdf" or not window_uses_x11():
        return [*CORE_LIBRARIES, *DRAWING_LIBRARIES]
    return [*CORE_LIBRARIES, *DRAWING_LIBRARIES, *X11_LIBRARIES]


def can_load(soname: str) -> bool:
    """Ask the loader itself: it is the one Qt will ask, and no process is started."""
    try:
        import ctypes
    except ImportError:
        return True  # A Python built without libffi cannot tell, so let Qt try.
    try:
        ctypes.CDLL(soname)
    except OSError:
        return False
    return True


def has_fonts() -> bool:
    for folder in FONT_FOLDERS:
        with contextlib.suppress(OSError, RuntimeError):  # The home folder may be unreadable, or unknown.
            if any(Path(folder).expanduser().rglob("*.[ot]t[fc]")):
                return True
    return False


def can_make_venv() -> bool:
    importlib.invalidate_caches()  # They may have been installed a moment ago.
    return all(importlib.util.find_spec(module) for module in ("venv", "ensurepip"))


def is_present(requirement: Requirement) -> bool:
    if requirement == FONTS:
        return has_fonts()
    if requirement == VENV_MODULE:
        return can_make_venv()
    if requirement == OBJDUMP:
        return bool(shutil.which(requirement.name))
    return can_load(requirement.name)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def names(requirements: list[Requirement]) -> str:
    return ", ".join(requirement.name for requirement in requirements)


def ensure_system_packages(requirements: list[Requirement]) -> None:
    """Install what is missing if we are root already; otherwise give the command that does."""
    missing = [requirement for requirement in requirements if not is_present(requirement)]
    if not missing:
        return
    problem = f"This system lacks {names(missing)}."
    manager = next((known for known in PACKAGE_MANAGERS if shutil.which(known.install[0])), None)
    packages = sorted({getattr(requirement, manager.name) for requirement in missing}) if manager else []
    if manager is None or "" in packages:
        raise LaunchError(f"{problem}\nInstall that with the system's package manager, then try again.")

    if not is_root():
        steps = (manager.refresh, (*manager.install, *packages))
        command = " && ".join(f"sudo {shlex.join(step)}" for step in steps if step)
        raise LaunchError(f"{problem}\nRun this command, then try again:\n\n    {command}\n")

    say(f"Installing system packages: {' '.join(packages)}")
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    install = (*manager.install, *manager.unattended, *packages)
    # Exit codes are not the verdict: one dead repository fails a refresh that did its job.
    for step in filter(None, (manager.refresh, install)):
        subprocess.run(step, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment, check=False)
    missing = [requirement for requirement in missing if not is_present(requirement)]
    if missing:
        raise LaunchError(f"This system still lacks {names(missing)} after: {shlex.join(install)}")


# The virtual environment


class Venv:
    """The checkout's `.venv`, with a record of its last complete install."""

    def __init__(self, checkout: Path, for_building: bool = False) -> None:
        self.checkout = checkout
        # The test tools always come, so that a later `test` needs no network.
        self.extras = ["test", "build"] if for_building else ["test"]
        self.folder = checkout / ".venv"
        self.scripts = self.folder / ("Scripts" if sys.platform == "win32" else "bin")
        self.modules = "Lib/site-packages" if sys.platform == "win32" else "lib/python*/site-packages"
        self.pyproject = checkout / "pyproject.toml"
        self.record_file = self.folder / "installed.json"
        self.log_file = self.folder / "install.log"

    def program(self, name: str) -> Path:
        return self.scripts / (f"{name}.exe" if sys.platform == "win32" else name)

    def environment(self) -> dict[str, str]:
        """With the checkout on Python's path: Python skips a `.pth` file that iCloud has hidden."""
        paths = filter(None, [str(self.checkout), os.environ.get("PYTHONPATH")])
        return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}

    def is_intact(self) -> bool:
        """Whether an install finished here, in this very checkout, and nothing has gone since."""
        try:
            record = self._record()
            return (
                record["checkout"] == str(self.checkout)
                and record["interpreter"] == self._interpreter()
                and set(record["contents"].splitlines()) <= self._contents()
            )
        except (OSError, ValueError, KeyError, TypeError):
            return False

    def is_current(self) -> bool:
        return (
            self.is_intact()
            and self._record().get("pyproject") == self._pyproject_digest()
            and set(self.extras) <= set(self._record().get("extras", "").split(","))
        )

    def install(self) -> None:
        with self._install_lock():
            if self.is_current():
                return  # Another launch did it while we waited.
            if not self.is_intact():
                self._create()
            digest = self._pyproject_digest()  # Read first, so an edit made meanwhile is seen next time.
            say("Installing Escarmouche and its libraries. This needs the network, and a minute or two.")
            extras = ",".join(self.extras)
            pip = [str(self.program("python")), "-I", "-m", "pip", "--disable-pip-version-check"]
            self._run_step(
                [*pip, "install", "--editable", f".[{extras}]"],
                "pip could not install the libraries. Check the network and the free space, then try again.",
            )
            self._make_link_relative()
            record = {
                "checkout": str(self.checkout),
                "interpreter": self._interpreter(),
                "pyproject": digest,
                "extras": extras,
                "contents": "\n".join(sorted(self._contents())),
            }
            self.record_file.write_text(json.dumps(record), encoding="utf-8")

    def _create(self) -> None:
        if not can_make_venv():
            raise LaunchError(f"This system lacks {VENV_MODULE.name}. Install a complete Python.")
        say(f"Creating {self.folder}")
        if self.folder.is_symlink():
            self.folder.unlink()  # What it points to is not ours to empty.
        elif self.folder.exists():
            self.record_file.unlink(missing_ok=True)  # First, in case the removal is cut short.
            shutil.rmtree(self.folder)
        self.folder.mkdir()
        # If the venv was activated, sys.executable has just been deleted.
        python = getattr(sys, "_base_executable", sys.executable)
        self._run_step([python, "-I", "-m", "venv", str(self.folder)], f"Could not create {self.folder}.")

    def _make_link_relative(self) -> None:
        """pip writes the checkout's path in UTF-8, and Python 3.11 reads it in the system's encoding.

        On Windows, a letter such as Ł would then keep the venv's Python from starting at all.
        """
        for link in self.folder.glob(f"{self.modules}/*escarmouche.pth"):
            link.write_text(os.path.relpath(self.checkout, link.parent), encoding="ascii")

    def _run_step(self, command: list[str], failure: str) -> None:
        """Show the command's progress, but keep its tracebacks for the log."""
        with self.log_file.open("wb") as log:
            result = subprocess.run(command, cwd=self.checkout, stdout=sys.stderr, stderr=log, check=False)
        if result.returncode != 0:
            lines = self.log_file.read_text(encoding="utf-8", errors="replace").strip().splitlines()
            errors = [line.strip() for line in lines if line.lstrip().startswith("ERROR: ")]
            causes = lines[-1:] if lines[-1:] and "Error" in lines[-1] else errors[-1:]
            raise LaunchError("\n".join([*causes, failure, f"The details are in {self.log_file}"]))

    @contextlib.contextmanager
    def _install_lock(self) -> Iterator[None]:
        """Keep a second launch from deleting the venv that the first is still filling (not on Windows)."""
        with Path(__file__).open("rb") as launcher:
            if sys.platform != "win32":
                import fcntl

                try:
                    fcntl.flock(launcher, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    say("Waiting for another launch to finish installing.")
                    fcntl.flock(launcher, fcntl.LOCK_EX)
                except OSError:
                    pass  # Some network drives have no locks.
            yield

    def _record(self) -> dict[str, str]:
        return dict(json.loads(self.record_file.read_text(encoding="utf-8")))

    def _pyproject_digest(self) -> str:
        return hashlib.sha256(self.pyproject.read_bytes()).hexdigest()

    def _interpreter(self) -> str:
        """The Python behind the venv; OSError once it has been uninstalled."""
        for line in (self.folder / "pyvenv.cfg").read_text(encoding="utf-8").splitlines():
            key, _, value = line.partition(" = ")
            if key == "executable":
                Path(value).stat()  # On Windows the venv's python.exe is a stub that outlives it.
        return str(self.program("python").resolve(strict=True))

    def _contents(self) -> set[str]:
        """Programs and top-level modules, without version numbers: upgrading one by hand is not damage."""
        paths = [*self.scripts.iterdir(), *self.folder.glob(f"{self.modules}/*")]
        return {
            f"{path.parent.name}/{path.name}"
            for path in paths
            if path.suffix != ".dist-info" and path.name != "__pycache__"
        }


# The commands


def run_checks(venv: Venv, pytest_arguments: list[str]) -> int:
    checks = {
        "ruff check": ["ruff", "check", "."],
        "ruff format": ["ruff", "format", "--check", "."],
        "mypy": ["mypy"],
        "lint-imports": ["lint-imports"],
        "pytest": ["pytest", *(pytest_arguments or ["-n", "auto"])],
    }
    environment = {
        **venv.environment(),
        "QT_QPA_PLATFORM": "offscreen",
        "PATH": os.pathsep.join([str(venv.scripts), *os.get_exec_path()]),
    }
    failed = []
    for name, (program, *arguments) in checks.items():
        say(f"\n== {name}")
        command = [str(venv.program(program)), *arguments]
        if subprocess.run(command, cwd=venv.checkout, env=environment, check=False).returncode != 0:
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def run_script(venv: Venv, name: str, arguments: list[str]) -> int:
    command = [str(venv.program("python")), str(venv.checkout / "packaging" / name), *arguments]
    return subprocess.run(command, env=venv.environment(), check=False).returncode


def run_app(venv: Venv, arguments: list[str]) -> int:
    command = [str(venv.program("escarmouche")), *arguments]
    if sys.platform == "win32":  # There, exec returns to the shell at once and loses the exit code.
        return subprocess.run(command, env=venv.environment(), check=False).returncode
    # Become the app, so that signals reach it and no idle launcher stays behind.
    return os.execve(command[0], command, venv.environment())


def launch(arguments: list[str]) -> int:
    venv = Venv(CHECKOUT, for_building=arguments[:1] == ["build"])
    is_current = venv.is_current()
    if sys.platform == "linux":
        # Asked together, so that one command settles everything.
        for_venv = [] if is_current else [VENV_MODULE]
        ensure_system_packages([*for_venv, *system_requirements(arguments)])
    if not is_current:
        venv.install()
    if arguments[:1] == ["test"]:
        return run_checks(venv, arguments[1:])
    if arguments and arguments[0] in SCRIPTS:
        return run_script(venv, SCRIPTS[arguments[0]], arguments[1:])
    return run_app(venv, arguments)


def main(arguments: list[str]) -> int:
    try:
        return launch(arguments)
    except LaunchError as error:
        say(str(error))
    except OSError as error:
        say(f"Escarmouche could not start: {error}")
    except KeyboardInterrupt:
        say("\nInterrupted.")
        return INTERRUPTED
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
