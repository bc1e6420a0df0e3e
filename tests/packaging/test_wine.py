"""What `run.py test-windows` does before it starts Wine, and the tests that it takes."""

from importlib import import_module

import pytest

from tests.support.files.campaign_file import ROOT


@pytest.fixture
def wine(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    return import_module("wine")


@pytest.mark.parametrize(
    ("missing", "advice"), [("wine", "wine64"), ("micromamba", "micromamba"), ("mingw", "binutils-mingw")]
)
def test_it_says_what_to_install_and_nothing_else(wine, monkeypatch, capsys, missing, advice):
    monkeypatch.setattr("shutil.which", lambda program: missing not in program)
    assert wine.main([]) == 1
    _, line = capsys.readouterr().err.splitlines()
    assert advice in line


def test_on_windows_it_points_to_the_ordinary_tests(wine, monkeypatch, capsys):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    assert wine.main([]) == 1
    assert capsys.readouterr().err.endswith("run.py test\n")


def test_the_libraries_are_those_of_the_project(wine, tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        'build-system.requires = ["maker"]\nproject.dependencies = ["dice>=2"]\n'
        'project.optional-dependencies = { test = ["checker"], build = ["freezer"] }'
    )
    assert wine.requirements(tmp_path) == ["dice>=2", "checker", "maker", *wine.ALSO_NEEDED, *wine.HELD_BACK]


def test_the_copy_follows_the_checkout_and_keeps_its_own_venv(wine, tmp_path):
    for name in ("a/new.py", "a/.venv/linux", "a/.git/HEAD", "b/old.py", "b/gone/old.py", "b/.venv/windows"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    wine.copy_checkout(tmp_path / "a", tmp_path / "b")
    assert {path.name for path in (tmp_path / "b").rglob("*")} == {"new.py", ".venv", "windows"}


def test_a_test_that_asks_for_a_temporary_folder_is_taken(request, tmp_path):
    assert request.node.get_closest_marker("windows")


def test_a_test_that_asks_for_the_home_folder_is_taken(request, home):
    assert request.node.get_closest_marker("windows")


def test_other_tests_are_not(request):
    assert not request.node.get_closest_marker("windows")
