"""The launcher, on a pretend machine: nothing is installed and no process is started."""

import ast
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LAUNCHER = Path(__file__).parents[2] / "packaging" / "run.py"
specification = importlib.util.spec_from_file_location("launcher", LAUNCHER)
launcher = importlib.util.module_from_spec(specification)
specification.loader.exec_module(launcher)

pytestmark = pytest.mark.windows
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="system packages are a Linux matter")
SITE_PACKAGES = "Lib/site-packages" if sys.platform == "win32" else "lib/python3/site-packages"
CHECKS = ["ruff", "ruff", "mypy", "lint-imports", "pytest"]


class Machine:
    """Stands in for the system, and for every program that the launcher starts."""

    def __init__(self, checkout):
        self.checkout = checkout
        self.root = False
        self.manager = "apt-get"
        self.missing = set()
        self.outcomes = {}  # By step: an exit code, or an exception to raise.
        self.error_output = b""
        self.calls = []

    @property
    def venv(self):
        return launcher.Venv(self.checkout)

    @property
    def link(self):
        return self.venv.folder / SITE_PACKAGES / "_editable_impl_escarmouche.pth"

    @property
    def steps(self):
        return [step for step, _, _ in self.calls]

    def launch(self, *arguments):
        self.calls.clear()
        launcher.CHECKOUT = self.checkout
        return launcher.main(list(arguments))

    def run(self, command, **options):
        assert "sudo" not in command
        step = command[command.index("-m") + 1] if "-I" in command else Path(command[0]).stem
        self.calls.append((step, list(command[1:]), options))
        outcome = self.outcomes.get(step, 0)
        if isinstance(outcome, BaseException):
            raise outcome
        if outcome != 0:
            if "stderr" in options:
                options["stderr"].write(self.error_output)
        elif step == "venv":
            self.venv.scripts.mkdir()
            self.venv.program("python").touch()
            origin = f"executable = {self.checkout.parent / 'python'}"
            (self.venv.folder / "pyvenv.cfg").write_text(origin, encoding="utf-8")
        elif step == "pip":
            self.venv.program("escarmouche").touch()
            (self.venv.folder / SITE_PACKAGES / "PySide6").mkdir(parents=True, exist_ok=True)
            self.link.write_text(str(self.checkout), encoding="utf-8")
        elif step == self.manager and "update" not in command:
            self.missing.clear()
        return subprocess.CompletedProcess(command, outcome)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path / "Jérôme Łoś")
    machine.checkout.mkdir()
    machine.venv.pyproject.write_text("first")
    (tmp_path / "python").touch()
    monkeypatch.setattr(launcher, "CHECKOUT", machine.checkout)
    monkeypatch.setattr(launcher, "is_root", lambda: machine.root)
    monkeypatch.setattr(launcher, "can_load", lambda soname: soname not in machine.missing)
    monkeypatch.setattr(launcher, "has_fonts", lambda: "fonts" not in machine.missing)
    monkeypatch.setattr(launcher, "can_make_venv", lambda: "venv" not in machine.missing)
    monkeypatch.setattr(
        "shutil.which", lambda program: program in {machine.manager, "objdump"} - machine.missing
    )
    monkeypatch.setattr("subprocess.run", machine.run)
    monkeypatch.setattr("os.execve", lambda _, command, env: machine.run(command, env=env).returncode)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    return machine


@pytest.fixture
def installed(machine, capsys):
    assert machine.launch() == 0
    capsys.readouterr()
    return machine


def test_first_run_installs_the_test_tools_too_and_leaves_stdout_to_the_app(machine, capsys):
    assert machine.launch("show", "a.escarmouche", "--json") == 0
    assert machine.steps == ["venv", "pip", "escarmouche"]
    _, pip_arguments, pip_options = machine.calls[1]
    assert pip_arguments[-2:] == ["--editable", ".[test]"]
    assert pip_options["stdout"] is sys.stderr
    output = capsys.readouterr()
    assert output.out == ""
    assert "Installing" in output.err


def test_later_runs_install_nothing_and_say_nothing(installed, capsys):
    installed.venv.pyproject.write_text("first")  # A new date is not a change.
    installed.launch()
    assert installed.steps == ["escarmouche"]
    assert capsys.readouterr() == ("", "")
    installed.launch("test")
    assert installed.steps == CHECKS


def test_a_changed_pyproject_installs_again_once(installed):
    installed.venv.pyproject.write_text("second")
    installed.launch()
    assert installed.steps == ["pip", "escarmouche"]
    installed.launch()
    assert installed.steps == ["escarmouche"]


def test_a_failed_update_keeps_the_venv_that_worked(installed):
    installed.venv.pyproject.write_text("second")
    installed.outcomes["pip"] = 1
    assert installed.launch() == 1
    installed.venv.pyproject.write_text("first")
    assert installed.launch() == 0


DAMAGE = {
    "no python": lambda venv: venv.program("python").unlink(),
    "no base python": lambda venv: (venv.checkout.parent / "python").unlink(),
    "no script": lambda venv: venv.program("escarmouche").unlink(),
    "no library": lambda venv: (venv.folder / SITE_PACKAGES / "PySide6").rmdir(),
    "no record": lambda venv: venv.record_file.unlink(),
    "cut record": lambda venv: venv.record_file.write_text('{"check'),
    "foreign record": lambda venv: venv.record_file.write_text("3"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_broken_venv_is_made_again(installed, damage):
    damage(installed.venv)
    installed.launch()
    assert installed.steps[:2] == ["venv", "pip"]


def test_a_copied_checkout_gets_its_own_venv(installed, tmp_path):
    installed.checkout = shutil.copytree(installed.checkout, tmp_path / "copy")
    installed.launch()
    assert installed.steps == ["venv", "pip", "escarmouche"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_linked_venv_is_replaced_without_emptying_its_target(machine, tmp_path):
    machine.venv.folder.symlink_to(tmp_path)
    assert machine.launch() == 0
    assert (tmp_path / "python").exists()


def test_the_app_gets_the_arguments_and_the_working_directory_and_gives_the_exit_code(installed):
    installed.outcomes["escarmouche"] = 3
    assert installed.launch("show", "ma partie.escarmouche", "test") == 3
    [(_, arguments, options)] = installed.calls
    assert arguments == ["show", "ma partie.escarmouche", "test"]
    assert "cwd" not in options


def test_checks_run_offscreen_in_the_checkout_and_only_pytest_gets_the_arguments(installed):
    assert installed.launch("test", "-k", "dice") == 0
    arguments = [arguments for _, arguments, _ in installed.calls]
    assert arguments == [["check", "."], ["format", "--check", "."], [], [], ["-k", "dice"]]
    for _, _, options in installed.calls:
        assert options["cwd"] == installed.checkout
        assert options["env"]["QT_QPA_PLATFORM"] == "offscreen"


def test_the_whole_suite_is_shared_among_the_cores(installed):
    installed.launch("test")
    assert installed.calls[-1][:2] == ("pytest", ["-n", "auto"])


def test_the_build_tools_are_installed_by_the_first_build_alone(installed):
    assert installed.launch("build") == 0
    assert installed.steps == ["pip", "python"]
    assert installed.calls[0][1][-1] == ".[test,build]"
    installed.launch("build")
    assert installed.steps == ["python"]
    installed.launch()
    assert installed.steps == ["escarmouche"]


@pytest.mark.parametrize("arguments", [[], ["show"], ["test"], *([name] for name in launcher.SCRIPTS)])
@pytest.mark.parametrize("before", [[], ["elsewhere"]])
def test_every_command_has_the_checkout_first_on_pythons_path(installed, monkeypatch, arguments, before):
    monkeypatch.setenv("PYTHONPATH", "".join(before))
    installed.launch(*arguments)
    paths = {options["env"]["PYTHONPATH"] for step, _, options in installed.calls if step != "pip"}
    assert paths == {os.pathsep.join([str(installed.checkout), *before])}


def test_the_venvs_link_to_the_checkout_reads_alike_in_every_encoding(installed):
    target = installed.link.read_text(encoding="ascii")
    assert (installed.link.parent / target).resolve() == installed.checkout.resolve()


@pytest.mark.parametrize(("name", "file"), launcher.SCRIPTS.items())
def test_a_script_gets_the_arguments_and_gives_the_exit_code(installed, name, file):
    installed.outcomes["python"] = 3
    assert installed.launch(name, "--help") == 3
    assert installed.calls[-1][1] == [str(installed.checkout / "packaging" / file), "--help"]
    assert (LAUNCHER.parent / file).is_file()


def test_every_check_runs_and_the_failed_ones_are_named(installed, capsys):
    installed.outcomes = {"mypy": 1, "lint-imports": -11}
    assert installed.launch("test") == 1
    assert installed.steps == CHECKS
    assert capsys.readouterr().err.endswith("Failed: mypy, lint-imports\n")


@pytest.mark.parametrize("cause", ["ERROR: No matching distribution", "ReadTimeoutError: timed out"])
def test_a_pip_failure_gives_its_cause_and_is_tried_again(machine, capsys, cause):
    machine.outcomes["pip"] = 2
    machine.error_output = f"ERROR: Exception:\nTraceback (most recent call last):\n{cause}\n".encode()
    assert machine.launch() == 1
    message = capsys.readouterr().err
    assert f"{cause}\npip could not install" in message
    assert "Traceback" not in message
    assert "Traceback" in machine.venv.log_file.read_text()
    machine.outcomes.clear()
    assert machine.launch() == 0
    assert machine.steps == ["venv", "pip", "escarmouche"]


@pytest.mark.parametrize(
    ("step", "outcome", "exit_code", "message"),
    [
        ("venv", 1, 1, "Could not create"),
        ("venv", PermissionError(13, "Permission denied"), 1, "Permission denied"),
        ("pip", KeyboardInterrupt(), 130, "Interrupted."),
        ("mypy", KeyboardInterrupt(), 130, "Interrupted."),
    ],
)
def test_a_failure_stops_with_a_message(machine, capsys, step, outcome, exit_code, message):
    machine.outcomes[step] = outcome
    assert machine.launch("test") == exit_code
    assert machine.steps[-1] == step
    assert message in capsys.readouterr().err


@linux_only
@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install --no-install-recommends libegl1"),
        ("dnf", "sudo dnf install 'libEGL.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed libglvnd"),
        ("zypper", "sudo zypper install 'libEGL.so.1()(64bit)'"),
    ],
)
def test_an_ordinary_user_is_given_the_command_and_nothing_is_run(machine, capsys, manager, command):
    machine.manager, machine.missing = manager, {"libEGL.so.1"}
    assert machine.launch() == 1
    assert machine.calls == []
    assert f"    {command}\n" in capsys.readouterr().err


@linux_only
def test_a_missing_venv_module_joins_the_same_command(machine, capsys):
    machine.missing = {"venv", "libGL.so.1"}
    assert machine.launch() == 1
    assert f"libgl1 python3.{sys.version_info.minor}-venv\n" in capsys.readouterr().err


@linux_only
def test_root_installs_only_what_is_missing(installed):
    installed.root, installed.missing = True, {"libGL.so.1", "fonts"}
    assert installed.launch("test") == 0
    assert installed.steps == ["apt-get", "apt-get", *CHECKS]
    _, arguments, options = installed.calls[1]
    assert arguments == ["install", "--no-install-recommends", "-y", "fonts-dejavu-core", "libgl1"]
    assert options["stdout"] is sys.stderr


@linux_only
@pytest.mark.parametrize(
    ("manager", "missing", "message"),
    [
        ("apt-get", "libGL.so.1", "still lacks libGL.so.1"),
        ("emerge", "libGL.so.1", "lacks libGL.so.1.\nInstall that"),
        ("dnf", "venv", "ensurepip modules.\nInstall that"),
    ],
)
def test_root_is_told_what_could_not_be_installed(machine, capsys, manager, missing, message):
    machine.root, machine.manager, machine.missing = True, manager, {missing}
    machine.outcomes[manager] = 100
    assert machine.launch() == 1
    assert message in capsys.readouterr().err


@linux_only
@pytest.mark.parametrize(
    ("arguments", "environment", "needed"),
    [
        ([], {}, "core drawing x11"),
        (["partie.escarmouche"], {"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "w"}, "core drawing x11"),
        ([], {"WAYLAND_DISPLAY": "wayland-0"}, "core drawing"),
        ([], {"DISPLAY": ""}, "core drawing"),
        (["--screenshot", "a.png"], {"QT_QPA_PLATFORM": "offscreen"}, "core drawing"),
        (["pdf", "a", "a.pdf"], {}, "core drawing"),
        (["test"], {}, "core drawing fonts"),
        (["screenshots"], {}, "core drawing fonts"),
        (["build"], {"DISPLAY": ""}, "core drawing x11 objdump"),
        (["test-windows"], {}, ""),
        (["new", "a"], {}, "core"),
        (["show", "a"], {}, "core"),
        (["--lang", "fr", "--help"], {}, "core"),
        (["--version"], {}, "core"),
    ],
)
def test_each_command_asks_only_for_what_it_uses(installed, monkeypatch, arguments, environment, needed):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    samples = {"core": "libz.so.1", "drawing": "libGL.so.1", "x11": "libxcb-cursor.so.0", "fonts": "fonts"}
    for group, sample in {**samples, "objdump": "objdump"}.items():
        installed.missing = {sample}
        assert installed.launch(*arguments) == (1 if group in needed else 0), group


@linux_only
def test_the_real_probes_tell_present_from_absent(tmp_path, monkeypatch):
    assert launcher.can_load("libc.so.6")
    assert not launcher.can_load("libescarmouche-absent.so.0")
    monkeypatch.setattr(launcher, "FONT_FOLDERS", [tmp_path / "absent", "~no-such-user/fonts", tmp_path])
    assert not launcher.has_fonts()
    (tmp_path / "Sans.ttf").touch()
    assert launcher.has_fonts()


def test_an_old_python_gets_one_clear_line(monkeypatch):
    ast.parse(LAUNCHER.read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 0))
        with pytest.raises(SystemExit, match=r"^Escarmouche needs Python 3\.11 or later.*$"):
            runpy.run_path(str(LAUNCHER))


def test_packaging_does_not_hide_the_library_of_that_name():
    assert not (LAUNCHER.parent / "__init__.py").exists()
