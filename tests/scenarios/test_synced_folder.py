"""An evening on a laptop: a party's own spreadsheet, and a fight saved in a folder that is being synced."""

import os
import stat
import sys
from contextlib import contextmanager
from functools import partial

import pytest

from gui.document import save_keeper
from gui.settings import preferences
from model import Session, new_campaign, read_campaign
from model.campaign.autoplay import next_command
from model.rulesets.registry import RULESETS
from model.storage.campaign_file import journal_of
from tests.support.files import outages
from tests.support.files.parties import NAMES, PARTIES, delimited, written, xlsx

pytestmark = pytest.mark.windows
MOST_PRESSES = 200


def mark_read_only(folders, monkeypatch):
    """As Windows marks Documents. Wine forgets the mark on a folder, so there `stat` is made to report it."""
    for folder in folders:
        folder.chmod(stat.S_IREAD)
    forgotten, real_stat = [folder for folder in folders if folder.stat().st_mode & 0o222], os.stat

    def marked(path, **options):
        found = real_stat(path, **options)
        return os.stat_result((found.st_mode & ~0o222, *found[1:])) if path in forgotten else found

    monkeypatch.setattr(os, "stat", marked)
    assert not any(folder.stat().st_mode & 0o222 for folder in folders)


@pytest.fixture
def documents(home, monkeypatch):
    documents = home / "Jérôme" / "OneDrive" / "Documents"
    (campaigns := documents / "Escarmouche").mkdir(parents=True)
    monkeypatch.setattr(preferences, "campaigns_folder", lambda: campaigns)
    monkeypatch.setattr(save_keeper, "RETRY_MILLISECONDS", 10)
    monkeypatch.setattr("gui.app.window.new_campaign", partial(new_campaign, seed=1))
    if sys.platform == "win32":  # elsewhere, a read-only folder really is
        mark_read_only([documents, campaigns], monkeypatch)
    return documents


@contextmanager
def scanner(session):
    """It holds the campaign and its journal."""
    hold = outages.scanned if sys.platform == "win32" else outages.locked
    with journal_of(session.path).open("rb"), hold(session):
        yield


def bring_in(gm, file, side, button):
    gm.dialog.answer = file
    gm.choose("Menu", "Import…")
    gm.choose("Side of the newcomers", side)
    gm.click(button)


def play(gm, presses):
    """The app plays the opponent, and Enter does the rest. Gives whether the fight is decided."""
    for _ in range(presses):
        if any(line.startswith("Victory after") for line in gm.log[-3:]):
            return True
        before = gm.state
        if gm.find_all("Play the NPCs"):
            gm.press("Ctrl+J")
        if gm.state == before:
            gm.press("Return")
        assert (gm.state != before, gm.notice) == (True, None)
    return False


def history(session):
    """The log, and every state that undoing goes back through."""
    log, states = [line.message for line in session.log(100_000)], [session.state]
    while session.undo():
        states.append(session.state)
    while session.redo():
        pass
    return log, states


@pytest.mark.parametrize("rules", RULESETS)
def test_a_party_from_its_spreadsheet_fights_on_while_the_file_is_held(drive, qtbot, documents, rules):
    by_column = xlsx(list(zip(*PARTIES[rules], strict=True)))
    header, first, *_ = PARTIES[rules]
    rival = delimited([header, ["Rôdeur", *first[1:]]], ending="\r\n")

    gm = drive()
    gm.click(rules.capitalize())
    gm.fill("Name of the campaign", "Veillée d’été\n")
    assert gm.path == documents / "Escarmouche" / "Veillée d’été.escarmouche"
    bring_in(gm, written(documents, by_column, "Équipée.xlsx"), "Heroes", "Add 3 characters")
    bring_in(gm, written(documents, rival.encode("cp1252"), "Rôdeur.csv"), "Opponents", "Add 1 character")
    assert gm.names == [*NAMES, "Rôdeur"]
    gm.press("Ctrl+1")
    assert not play(gm, 3)

    with scanner(gm.document.session):
        assert not play(gm, 6)
        gm.press("Ctrl+Z")
        assert "Not saved" in gm.texts()
    qtbot.waitUntil(lambda: "✓ Saved" in gm.texts(), timeout=60_000)
    assert read_campaign(gm.path) == gm.state

    assert play(gm, MOST_PRESSES)
    assert next_command(gm.state) is None
    path, end, played = gm.path, gm.state, history(gm.document.session)
    gm.restart()
    assert (gm.path, gm.state, gm.notice) == (path, end, None)
    gm.press("Ctrl+Q")
    with Session(path) as reopened:
        assert history(reopened) == played
    assert [file for file in path.parent.iterdir() if file.is_file()] == [path]
