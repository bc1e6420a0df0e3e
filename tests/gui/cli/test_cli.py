"""The `escarmouche` command."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from gui.app.window import MainWindow
from gui.cli import main
from gui.settings import preferences
from gui.text.language import language
from model import Session, create_campaign, new_campaign, read_campaign
from model.campaign.commands import Narrate
from model.rulesets.registry import RULESETS
from tests.support.files.campaign_file import ROOT, contents, execute, saved
from tests.support.files.mishaps import MISHAPS
from tests.support.files.parties import NAMES, PARTIES, delimited, shown, written
from tests.support.window.printed import pages_of, text_of
from tests.support.write_fixtures import FIXTURES

pytestmark = pytest.mark.windows
SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


@pytest.fixture
def run(home, qapp, capsys, monkeypatch):
    """Gives the exit status, the output and the errors."""
    monkeypatch.setattr("gui.cli.command_line.system_language", lambda: "en")

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def opened(run, monkeypatch):
    """What the window showed once the event loop was reached."""
    seen = {}

    def look(_app=None):
        [window] = [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()]
        seen.update(
            title=window.windowTitle(), size=window.size().toTuple(), notice=window.notice.reason.text()
        )
        seen.update(screen=window.view and window.view.screen_name)
        window.close()
        window.deleteLater()
        return 0

    monkeypatch.setattr(QApplication, "exec", look)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    return seen


def failure(result):
    status, output, errors = result
    assert (status != 0, output) == (True, "")
    assert len(errors.splitlines()) == 1
    assert errors.startswith("escarmouche")
    return errors


def without_a_display(home, code, *arguments):
    environment = {name: value for name, value in os.environ.items() if name not in SCREEN_VARIABLES}
    environment |= {"HOME": str(home), "XDG_CONFIG_HOME": str(home), "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, *code, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout, done.stderr


def test_version_and_help(run):
    status, output, _ = run("--version")
    assert (status, output.split()[0]) == (0, "escarmouche")
    status, output, _ = run("--help")
    assert status == 0
    assert {"--demo", "--lang", "--size", "--screenshot", "new", "show"} <= set(re.findall(r"[-\w]+", output))


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--bogus", "--bogus"),
        ("--demo chess", "chess"),
        ("--lang de", "de"),
        ("--size 12", "1366x768"),
        ("a.escarmouche --demo affrontement", "--demo"),
        ("new a.escarmouche", "--rules"),
        ("new a.escarmouche --rules chess", "chess"),
        ("show", "CAMPAIGN"),
    ],
)
def test_a_wrong_argument_is_one_line(run, arguments, named):
    assert named in failure(run(*arguments.split()))


@pytest.mark.parametrize("rules", RULESETS)
def test_new_makes_an_empty_campaign_and_never_overwrites(run, tmp_path, rules):
    path = tmp_path / "L’île.escarmouche"
    assert run("new", path, "--rules", rules) == (0, f"Created {path}\n", "")
    assert read_campaign(path).name == "L’île"
    assert json.loads(run("show", path, "--json")[1]) == {"rules": rules, "characters": [], "maps": []}
    before = contents(tmp_path)
    assert f"{path} already exists" in failure(run("new", path, "--rules", rules, "--demo"))
    assert "cannot be written" in failure(run("new", tmp_path / "nowhere" / path.name, "--rules", rules))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("rules", RULESETS)
def test_equal_campaigns_print_alike_even_while_open(run, tmp_path, rules):
    one, other = tmp_path / "one.escarmouche", tmp_path / "other.escarmouche"
    for path in (one, other):
        run("new", path, "--rules", rules, "--demo")
    before = contents(tmp_path)
    with Session(other):
        for flags in ([], ["--json"], ["--lang", "fr"]):
            assert run("show", one, *flags) == run("show", other, *flags)
            assert run("show", one, *flags)[0] == 0
    assert contents(tmp_path) == before


def test_show_prints_the_affrontement_demo(run, tmp_path):
    path = tmp_path / "demo.escarmouche"
    run("new", path, "--rules", "affrontement", "--demo", "--lang", "fr")
    shown = json.loads(run("show", path, "--json")[1])
    assert [character["name"] for character in shown["characters"]][:3] == ["Ysolde", "Gaspard", "Mirabelle"]
    defence = {"opening": 6, "protection": 3, "wear": 3}
    assert shown["characters"][0]["derived"] == {"vitality": 7, "endurance": 9, "defence": defence}
    assert run("show", path)[1].splitlines()[:2] == [
        "L’abordage (Affrontement)",
        "  Ysolde [Héros] Wounds 0/7, Endurance 9, Willpower 6; carries Longsword, Brigandine (half)",
    ]
    assert "Épée longue" in run("show", path, "--lang", "fr")[1]


def test_show_prints_the_garde_demo(run, tmp_path):
    path = tmp_path / "demo.escarmouche"
    run("new", path, "--rules", "garde", "--demo", "--lang", "fr")
    shown = json.loads(run("show", path, "--json")[1])
    arty = shown["characters"][0]
    derived = {"boxes": [2, 2, 2, 1, 1, 1], "action_points": 5, "guard_potential": 3, "guard_boxes": 6}
    assert (shown["rules"], arty["name"], arty["derived"]) == ("garde", "Arty", derived)
    assert (arty["body"], arty["mind"], arty["in_hand"]) == (3, 2, "Dague")
    assert run("show", path)[1].splitlines()[0] == "Le guet-apens (Garde)"
    assert "Corps Respectable, Mental Banal" in run("show", path, "--lang", "fr")[1]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_unusable_file_is_one_line_that_names_it(run, tmp_path, mishap):
    path = saved(tmp_path, "Ysolde")
    MISHAPS[mishap][1](path)
    before = contents(tmp_path)
    assert str(path) in failure(run("show", path))
    assert contents(tmp_path) == before


def test_a_name_too_long_for_a_file_is_one_line(run, tmp_path):
    path = tmp_path / ("x" * 300)
    failure(run("show", path))
    failure(run("new", path, "--rules", RULESETS[0]))


def test_the_text_commands_need_no_display_and_import_no_widgets(home, tmp_path):
    script = (
        "import sys\nfrom gui.cli.command_line import main\npath = sys.argv[1]\n"
        "for rules in sys.argv[2:]:\n"
        "    assert not main(['new', path + rules, '--rules', rules, '--demo', '--lang', 'fr'])\n"
        "    assert not main(['show', path + rules]) and not main(['show', path + rules, '--json'])\n"
        "assert not {'PySide6.QtGui', 'PySide6.QtWidgets'} & set(sys.modules)"
    )
    status, _, errors = without_a_display(home, ["-c", script], tmp_path / "a", *RULESETS)
    assert (status, errors) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--demo garde --screenshot {}/a.png", 0), ("--help", 0), ("--bogus", 2), ("show {}/gone", 1)],
)
def test_the_windowed_command_needs_no_console(home, tmp_path, arguments, status):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    script = (
        "import os, pkgutil, sys\nos.environ['QT_QPA_PLATFORM'] = 'offscreen'\n"
        "sys.stdin = sys.stdout = sys.stderr = None\nsys.excepthook = lambda *_: os._exit(99)\n"
        f"sys.exit(pkgutil.resolve_name({project['gui-scripts']['escarmouchew']!r})())"
    )
    words = [word.format(tmp_path) for word in arguments.split()]
    assert without_a_display(home, ["-c", script], *words)[0] == status
    assert (tmp_path / "a.png").exists() == ("--screenshot" in words)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_a_screenshot_works_and_the_window_says_why_not(home, tmp_path):
    assert "no display" in failure(without_a_display(home, ["-m", "gui"], "--lang", "en"))
    assert without_a_display(home, ["-m", "gui"], "--screenshot", tmp_path / "welcome.png")[0] == 0
    with Image.open(tmp_path / "welcome.png") as picture:
        assert picture.size == (1366, 768)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_screenshot_is_fully_drawn_and_leaves_nothing_else(run, home, tmp_path, rules):
    pictures = []
    for code in ("fr", "en"):
        file = tmp_path / f"{code}.png"
        assert run("--demo", rules, "--lang", code, "--size", "1400x800", "--screenshot", file)[0] == 0
        with Image.open(file) as picture:
            assert picture.size == (1400, 800)
            assert picture.getcolors(2000) is None
            pictures.append(picture.tobytes())
    assert pictures[0] != pictures[1]
    assert contents(home) == {}


def test_a_screenshot_leaves_the_campaign_as_it_was_and_fails_in_one_line(run, tmp_path, home):
    path, picture = saved(tmp_path, "Ysolde"), home / "table.png"
    before = contents(tmp_path)
    assert run(path, "--screenshot", picture)[0] == 0
    assert "cannot be written" in failure(run(path, "--screenshot", tmp_path / "nowhere" / "table.png"))
    assert "does not exist" in failure(run(tmp_path / "other", "--screenshot", picture))
    assert contents(tmp_path) == before
    with Session(path) as session:
        session.submit(Narrate(text="Dawn."))
    execute(path, "UPDATE log SET message = '{'")
    assert "is damaged" in failure(run(path, "--screenshot", picture))
    assert list(tmp_path.iterdir()) == [path]


def test_the_flags_open_the_demo_in_the_size_and_language_asked(run, opened):
    assert run("--demo", "affrontement", "--lang", "fr", "--size", "1500x900")[0] == 0
    assert opened == {
        "title": "L’abordage – Escarmouche",
        "size": (1500, 900),
        "notice": "",
        "screen": "table",
    }


def test_the_language_chosen_in_the_menu_is_kept_unless_one_is_asked(run, opened):
    preferences.remember("language", "fr")
    run()
    assert (language(), opened["screen"]) == ("fr", None)
    run("--lang", "en")
    assert language() == "en"


def test_offscreen_a_campaign_that_cannot_be_opened_fails_at_once(run, opened, tmp_path):
    assert "gone.escarmouche does not exist" in failure(run(tmp_path / "gone.escarmouche"))
    assert opened == {}


def test_a_campaign_that_cannot_be_opened_is_told_on_the_welcome_screen(run, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(QApplication, "platformName", lambda _app: "xcb")
    path = tmp_path / "gone.escarmouche"
    assert failure(run(path)).strip() == f"escarmouche: {path} does not exist."
    assert (opened["screen"], opened["notice"]) == (None, f"{path} does not exist.")
    run(saved(tmp_path))
    assert opened["screen"] == "table"


@pytest.mark.parametrize("rules", RULESETS)
def test_import_adds_all_its_files_in_one_step_or_none(run, tmp_path, rules):
    path, party = tmp_path / "partie.escarmouche", written(tmp_path, delimited(PARTIES[rules]))
    run("new", path, "--rules", rules)
    extra = written(tmp_path, delimited([[*row, "Joueur"] for row in PARTIES[rules][:2]]), "b.csv")
    for bad in (written(tmp_path, "{", "bad.json"), tmp_path / "gone.csv", written(tmp_path, "x", "a.doc")):
        before = contents(tmp_path)
        assert bad.name in failure(run("import", path, party, bad))
        assert contents(tmp_path) == before
    status, output, _ = run("import", path, party, extra, "--side", "Guet")
    assert (status, output.splitlines()[-1]) == (0, "b.csv: ignored column: Joueur")
    assert [(who["name"], who["side"]) for who in shown(read_campaign(path))] == [
        (name, "Guet") for name in (*NAMES, "Aubin 2")
    ]
    with Session(path) as session:
        assert "already open" in failure(run("import", path, party))
        assert shown(session.undo().state) == []


@pytest.mark.parametrize("rules", RULESETS)
def test_export_gives_files_that_import_back(run, tmp_path, rules):
    first, second, third = (tmp_path / f"{name}.escarmouche" for name in "abc")
    for path in (first, second, third):
        run("new", path, "--rules", rules)
    run("import", first, written(tmp_path, delimited(PARTIES[rules])))
    with Session(first):
        assert run("export", first, tmp_path / "groupe.csv")[0] == 0
        assert run("export", first, tmp_path / "b.json", "--character", "berenice")[0] == 0
    assert (tmp_path / "groupe.csv").read_bytes().startswith(b"\xef\xbb\xbfNom;")
    run("import", second, tmp_path / "groupe.csv")
    run("import", third, tmp_path / "b.json")
    assert run("show", second, "--json") == run("show", first, "--json")
    assert shown(read_campaign(third)) == shown(read_campaign(first))[1:2]
    assert "Nobody is called “Zoé”" in failure(
        run("export", first, tmp_path / "z.json", "--character", "Zoé")
    )
    assert "was not written" in failure(run("export", first, tmp_path / "groupe.xlsx"))


@pytest.mark.parametrize("command", ["export", "pdf"])
def test_an_output_never_takes_a_campaigns_place(run, tmp_path, command):
    path, disguised = saved(tmp_path, "Aubin"), saved(tmp_path, name="autre.csv")
    before = contents(tmp_path)
    for out in (path, disguised, f"{path}-journal", tmp_path, tmp_path / "nowhere" / "out"):
        assert str(out) in failure(run(command, path, out))
    assert contents(tmp_path) == before


def test_a_failed_export_leaves_the_earlier_one(run, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    path, out = saved(tmp_path, "Aubin"), written(tmp_path, "earlier")
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    assert "the disk is full" in failure(run("export", path, out))
    assert contents(tmp_path) == before


def test_odds_print_the_figures_of_the_rules(run):
    twisted = "odds affrontement --dice 6 --difficulty 6 --explode --implode --advantage --json"
    odds = json.loads(run(*twisted.split())[1])
    assert [odds[key] for key in ("success", "botch", "mean")] == pytest.approx(
        [0.9288, 0.03076, 3.4019], abs=1e-5
    )
    assert odds["at_least"]["1"] == odds["success"]
    odds = json.loads(run("odds", "garde", "--skill", 8, "--difficulty", 4, "--cap", 5, "--json")[1])
    assert odds["success"] == pytest.approx(19 / 36)
    odds = json.loads(run("odds", "garde", "--dice", 6, "--difficulty", 3, "--cap", 5, "--json")[1])
    assert (odds["success"], odds["mean"], odds["at_least"]["3"]) == pytest.approx((0.65625, 0, 1 / 64))
    assert (
        "Réussite\xa0: 73,05\xa0%" in run("odds", "garde", "--dice", 6, "--difficulty", 3, "--lang", "fr")[1]
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("affrontement --dice 41 --difficulty 6", "--dice goes from 1 to 40, so 41 will not do."),
        ("affrontement --dice 6 --difficulty 11", "--difficulty goes from 2 to 10"),
        ("garde --dice -1 --difficulty 3", "--dice goes from 0 to 40"),
        ("garde --dice 6 --difficulty 3 --cap 7", "--cap goes from 1 to 6"),
        ("garde --dice 6 --difficulty 3 --explode", "unrecognized arguments: --explode"),
    ],
)
def test_odds_out_of_range_are_refused_in_one_line(run, arguments, cause):
    status, output, errors = run("odds", *arguments.split())
    assert (status != 0, output, errors.count("\n")) == (True, "", 1)
    assert cause in errors


@pytest.mark.parametrize("rules", RULESETS)
def test_simulate_reports_and_leaves_the_campaign_as_it_was(run, tmp_path, rules):
    path = tmp_path / "demo.escarmouche"
    run("new", path, "--rules", rules, "--demo")
    before = path.read_bytes()
    report = json.loads(run("simulate", path, "--fights", 5, "--seed", 3, "--json")[1])
    assert report["fights"] == sum(report["wins"].values()) + report["draws"] == 5
    assert "Over 5 fights" in run("simulate", path, "--fights", 5)[1]
    assert "--fights goes from 1" in run("simulate", path, "--fights", 0)[2]
    assert path.read_bytes() == before
    run("new", tmp_path / "empty", "--rules", rules)
    assert "empty: There is nothing to simulate" in run("simulate", tmp_path / "empty")[2]


@pytest.mark.parametrize("rules", RULESETS)
def test_another_campaign_is_imported_whole_and_only_import_changes_an_older_file(run, tmp_path, rules):
    old, new = tmp_path / "old.escarmouche", tmp_path / "new.escarmouche"
    old.write_bytes(before := (FIXTURES / f"format-1-{rules}.escarmouche").read_bytes())
    run("new", new, "--rules", rules)
    for arguments in (
        ("import", new, old),
        ("export", old, tmp_path / "party.csv"),
        ("pdf", old, tmp_path / "party.pdf"),
        ("simulate", old, "--fights", 1),
    ):
        assert (run(*arguments)[0], old.read_bytes() == before) == (0, True)
    source, copy = (json.loads(run("show", path, "--json")[1]) for path in (old, new))
    assert [c["name"] for c in copy["characters"]] == [c["name"] for c in source["characters"]]
    for ours, theirs in zip(copy["maps"], source["maps"], strict=True):  # a group goes back to its places
        assert ours | {"tokens": len(ours["tokens"])} == theirs | {"tokens": len(theirs["tokens"])}


def test_a_screenshot_of_the_players_screen(run, tmp_path):
    shots = [tmp_path / "gm.png", tmp_path / "players.png"]
    for shot, more in zip(shots, ((), ("--players",)), strict=True):
        assert run("--demo", "garde", "--size", "1280x720", "--screenshot", shot, *more)[0] == 0
    with Image.open(shots[0]) as gm, Image.open(shots[1]) as players:
        paper = (241, 232, 212)
        assert players.size == gm.size
        assert [image.convert("RGB").getpixel((12, 300)) == paper for image in (gm, players)] == [True, False]
    assert run("--players", "--screenshot", shots[1])[0] == run("--players", "--demo", "garde")[0] == 2


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("format", [1, 2])
def test_journal_exports_the_log_of_every_format_and_leaves_the_campaign_alone(run, tmp_path, rules, format):
    stored = (FIXTURES / f"format-{format}-{rules}.escarmouche").read_bytes()
    (path := tmp_path / "old.escarmouche").write_bytes(stored)
    for name, *flags in (("all.md",), ("all.pdf",), ("theirs.md", "--players")):
        assert run("journal", path, tmp_path / name, *flags)[0] == 0
    line = "La marée monte." if format > 1 else "Map imported"
    assert line in (tmp_path / "all.md").read_text("utf-8")
    assert line in " ".join(map(text_of, pages_of(tmp_path / "all.pdf")))
    assert line not in (tmp_path / "theirs.md").read_text("utf-8")
    assert ".md or a .pdf" in failure(run("journal", path, tmp_path / "all.doc"))
    assert path.read_bytes() == stored


def test_balance_writes_a_new_campaign_and_never_over_one(run, tmp_path, monkeypatch):
    monkeypatch.setattr("model.simulation.balancing.PROBE", 4)
    monkeypatch.setattr("model.simulation.balancing.CHECK", 6)
    create_campaign(path := tmp_path / "demo.escarmouche", new_campaign("garde", demo=True))
    before, out = read_campaign(path), tmp_path / "easy.escarmouche"
    status, output, _ = run("balance", path, "--win", 95, "--out", out, "--json")
    assert (status, json.loads(output)["target"]) == (0, 0.95)
    assert json.loads(output)["changes"]
    with Session(out) as session:
        assert session.state != before == read_campaign(path)
        assert session.undo().state == before
    assert "easy.escarmouche" in failure(run("balance", path, "--win", 50, "--out", out))
    assert "--win" in failure(run("balance", path, "--win", 100))
