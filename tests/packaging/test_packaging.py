"""What the wheel and the built folder hold. Nothing is built here: `run.py build` tries its own result."""

import os
import shutil
import subprocess
import sys
from importlib import import_module, metadata
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QLibraryInfo

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.windows
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it follows the Linux desktop's conventions")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module


def test_the_wheel_holds_all_that_the_app_reads_and_no_more(script):
    found = (path for package in ("gui", "model", "resources") for path in (ROOT / package).rglob("*"))
    files = {path.relative_to(ROOT).as_posix() for path in found if path.is_file() and path.name[0] != "."}
    unread = {"gui/README.md", "model/README.md", "resources/translations/fr.ts"}
    unread |= {file for file in files if "__pycache__" in file or file.startswith("resources/screenshots/")}
    assert set(script("contents").shipped()) == files - unread


def test_the_folder_gets_the_modules_that_are_imported_by_name(script):
    modules = set(script("contents").own_modules())
    assert {"model.garde.ruleset", "model.garde.exchange", "gui.affrontement.printing.decks"} <= modules


def test_a_library_leaves_with_the_last_plugin_that_needs_it(script):
    qt = "PySide6/Qt"
    kept = {
        "PySide6/QtGui.abi3.so": ["libQt6Gui.so.6"],
        f"{qt}/plugins/imageformats/libqwebp.so": ["libQt6Gui.so.6"],
        f"{qt}/lib/libQt6Gui.so.6": ["libglib.so.0", "libc.so.6"],
        "libglib.so.0": [],
    }
    dropped = {
        f"{qt}/plugins/platforms/libqvnc.so": ["libQt6Network.so.6", "libQt6Gui.so.6"],
        f"{qt}/lib/libQt6Network.so.6": ["libkrb5.so.3", "libglib.so.0"],
        "libkrb5.so.3": [],
    }
    french = f"{qt}/translations/qtbase_fr.qm"
    entries = [(place, place, "BINARY") for place in kept | dropped]
    entries += [("libQt6Network.so.6", f"{qt}/lib/libQt6Network.so.6", "SYMLINK")]
    entries += [(french, "", "DATA"), (french.replace("_fr", "_de"), "", "DATA")]
    left = script("contents").slimmed(entries, (kept | dropped).get)
    assert [place for place, _, _ in left] == [*kept, french]


@pytest.mark.parametrize("plugin", ["qoffscreen", "qjpeg", "qwebp", "qsvgicon"])
def test_the_plugins_for_maps_and_icons_are_kept_under_their_present_names(script, plugin):
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    [file] = plugins.glob(f"*/*{plugin}.*")
    assert script("contents").USED_PLUGINS.search(file.as_posix())


@pytest.mark.parametrize(("suffix", "side"), [("ico", 256), ("icns", 1024)])
def test_the_logo_becomes_an_icon_with_clear_corners(script, tmp_path, suffix, side):
    with Image.open(script("icons").save(tmp_path / f"icon.{suffix}")) as file:
        icon = file.convert("RGBA")
    assert icon.size == (side, side)
    assert (icon.getpixel((0, 0))[3], icon.getpixel((side // 2, side // 2))[3]) == (0, 255)


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ("raise SystemExit('no such module')", "no such module"),
        ("import sys; print('0.1'); print('Traceback', file=sys.stderr)", "Traceback"),
        (
            "from PIL import Image; print('0.1'); Image.new('RGB', (99, 99)).save('window.png')",
            "nearly blank",
        ),
    ],
)
def test_the_check_fails_a_broken_install(script, capsys, program, reason):
    assert script("check_install").check([sys.executable, "-c", program]) == 1
    assert reason in capsys.readouterr().err


def test_the_folder_gets_the_licences_of_python_and_of_each_library(script, tmp_path):
    modules = ("PySide6", "shiboken6", "pydantic", "PIL", "python_calamine", "chardet", "xlrd")
    script("notices").collect(tmp_path, [import_module(name).__file__ for name in modules])
    [python] = tmp_path.glob("Python-3*.txt")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in python.read_text(encoding="utf-8")
    owners = {path.parent.name.rpartition("-")[0].lower() for path in tmp_path.glob("*/LICENSE*")}
    assert owners >= {"pydantic", "pillow", "python-calamine", "chardet", "xlrd"}
    assert (tmp_path / "LGPL-3.0.txt").is_file()


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_beside_it_or_the_build_stops(script, tmp_path, monkeypatch, name):
    notices = script("notices")
    monkeypatch.setattr(notices.sysconfig, "get_path", lambda _name: str(tmp_path / "Lib"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    with pytest.raises(SystemExit, match="licence of Python"):
        notices.collect(tmp_path / "out", [])
    (tmp_path / name).write_text("terms")
    notices.collect(tmp_path / "out", [])
    assert [path.read_text() for path in tmp_path.glob("out/Python-*")] == ["terms"]


@pytest.mark.parametrize("listed", ["", "dice-1.dist-info/LICENSE", "dice-1.dist-info/dice.cdx.json"])
def test_a_library_without_its_licence_stops_the_build(script, tmp_path, monkeypatch, listed):
    (about := tmp_path / "dice-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: dice\nVersion: 1\n")
    (about / "RECORD").write_text(f"dice.py\n{listed}")
    for file in (about / "dice.cdx.json", tmp_path / "dice.py"):
        file.touch()
    monkeypatch.setattr(metadata, "distributions", lambda: [metadata.Distribution.at(about)])
    with pytest.raises(SystemExit, match="licence of dice 1 was not found"):
        script("notices").collect(tmp_path / "out", [str(tmp_path / "dice.py")])


@pytest.fixture
def install(tmp_path):
    def run(name, *arguments):
        folder = shutil.copytree(ROOT / "packaging" / "linux", tmp_path / name, dirs_exist_ok=True)
        (folder / "desktop" / "escarmouche.svg").touch()
        (folder / "escarmouche").touch(0o755)
        environment = {"HOME": str(tmp_path / "home"), "PATH": os.defpath}
        return subprocess.run(["sh", folder / "install.sh", *arguments], env=environment, capture_output=True)

    return run


@linux_only
def test_the_desktop_entry_quotes_its_folder_and_uninstalling_leaves_nothing(install, tmp_path):
    data = tmp_path / "home/.local/share"
    assert install('Jeux d’été "$5"').returncode == 0
    entry = (data / "applications/escarmouche.desktop").read_text(encoding="utf-8")
    assert entry.endswith(rf'Exec="{tmp_path}/Jeux d’été \\"\\$5\\"/escarmouche" %f' + "\n")
    assert (data / "mime/packages/escarmouche.xml").is_file()
    assert install("elsewhere", "--uninstall").returncode == 0
    assert list(data.rglob("*escarmouche*")) == []


@linux_only
def test_a_folder_that_no_desktop_could_start_is_refused(install, tmp_path):
    refused = install("100% fun")
    assert (refused.returncode, (tmp_path / "home").exists()) == (1, False)
    assert b"holds a %" in refused.stderr
