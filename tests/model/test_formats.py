"""Files saved mid-fight in each format, which every later version must open whole. Never write them again."""

import json
import shutil

import pytest

from gui.language import LANGUAGES
from gui.wording import speak_of, word
from model import Session, apply, describe, new_campaign, next_command
from model.board.grid import Board
from model.campaign import Persona
from model.campaign_commands import Narrate
from model.exchange.importing import Import, read_parcel
from model.rulesets import RULESETS
from model.storage import schema
from tests.model.campaign_file import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
each_format = pytest.mark.parametrize("name", [path.stem for path in sorted(FIXTURES.glob("*.escarmouche"))])


def record_of(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def within(old, new):
    """A later version may print more keys, but none fewer."""
    if isinstance(old, dict):
        return {key: within(value, new.get(key)) for key, value in old.items()}
    if isinstance(old, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


def shapes(rules):
    """The fields and choices of everything that a campaign file can hold."""
    found = set()
    for kind in schema.entity_types(rules).values():
        described = kind.model_json_schema()
        for shape in (described, *described.get("$defs", {}).values()):
            found.add(" ".join(sorted(shape.get("properties") or shape.get("enum") or ())))
    return sorted(found)


@pytest.fixture
def session(name, tmp_path):
    with Session(shutil.copy(FIXTURES / f"{name}.escarmouche", tmp_path)) as opened:
        yield opened


@each_format
def test_a_campaign_opens_whole_undoes_to_its_start_and_plays_on(name, session):
    record, saved = record_of(name), session.state
    assert within(record["shown"], describe(saved)) == record["shown"]
    assert len(session.log(100_000)) == record["log_lines"]
    assert session.picture(saved.all(Persona)[0].portrait)
    assert all(session.picture(board.backdrop.picture) for board in saved.all(Board) if board.backdrop)
    assert len(list(iter(session.undo, None))) == len(list(iter(session.redo, None))) == record["steps"]
    assert session.state == saved
    for _ in range(20):
        session.submit(next_command(session.state) or Narrate(text="The end."))
    assert session.state != saved


@each_format
def test_its_log_can_still_be_read_in_both_languages(name, session):
    speak_of(session.state.rules)
    assert all(word(line.message, code) for line in session.log(100_000) for code in LANGUAGES)


@each_format
def test_a_character_file_brings_back_its_sheet_gear_and_wounds(name):
    shown = record_of(name)["shown"]
    campaign = new_campaign(shown["rules"])
    parcel = read_parcel(FIXTURES / f"{name}-character.json", campaign)
    [character] = describe(apply(campaign, Import(parcels=(parcel,))).state)["characters"]
    expected = {key: value for key, value in shown["characters"][0].items() if key != "state"}
    assert within(expected, character) == expected
    assert character["state"]["wounds"] == shown["characters"][0]["state"]["wounds"]
    assert parcel.pictures


@pytest.mark.filterwarnings("ignore:Default value .* is not JSON serializable")
@pytest.mark.parametrize("rules", RULESETS)
def test_what_is_stored_does_not_change_without_a_new_format(rules):
    """If this fails, raise FORMAT, write its migration, and add fixtures for it beside the old ones."""
    assert shapes(rules) == record_of(f"format-{schema.FORMAT}-{rules}")["shapes"]
