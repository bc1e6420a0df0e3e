"""The way up to a new format, tried with one that renames a character and her weapon."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from model import FileProblem, Session, new_campaign, read_campaign
from model.board.board import Token, board_of
from model.campaign.autoplay import next_command
from model.campaign.commands import Describe
from model.campaign.encounter_commands import against_the_party
from model.characters.bestiary import KeepInBestiary
from model.characters.joining import StartFight
from model.characters.templates import BestiaryEntry
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.importing import read_contents
from model.garde.state.gear import Armoury
from model.garde.state.options import HouseRules, Way
from model.maps.encounters import Encounter
from model.rulesets.registry import ruleset
from model.storage import format_2, migrations, schema
from model.storage.backup_folder import backups_of
from tests.support.files.campaign_file import contents, names, saved
from tests.support.refusals import refused
from tests.support.write_fixtures import FIXTURES


def add_a_numeral(_rules, kind, fields):
    if kind == "weapons":
        return fields | {"name": {code: f"{name} I" for code, name in fields["name"].items()}}
    return fields | {"name": fields["name"] + " I"} if kind == "character" else fields


def raise_format(monkeypatch, *upgrades):
    monkeypatch.setattr(
        migrations, "UPGRADES", migrations.UPGRADES | dict(enumerate(upgrades, schema.FORMAT))
    )
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + len(upgrades))


def test_an_older_file_is_migrated_once_after_a_backup(tmp_path, monkeypatch):
    path = saved(tmp_path, "Ysolde")
    raise_format(monkeypatch, add_a_numeral, add_a_numeral)
    for _ in range(2):
        with Session(path) as session:
            assert names(session.state) == ["Ysolde I I"]
    monkeypatch.undo()
    [backup] = backups_of(path)
    assert names(read_campaign(backup)) == ["Ysolde"]
    with refused("file.newer", FileProblem):
        Session(path)


def test_both_sides_of_a_step_and_the_bestiarys_sheets_are_upgraded(tmp_path, monkeypatch):
    with Session(saved(tmp_path, "Ysolde")) as session:
        [hero] = session.state.all(BaseCharacter)
        session.submit(KeepInBestiary(character=hero.id))
        session.submit(Describe(character=hero.id, name="Iseult"))
    raise_format(monkeypatch, add_a_numeral)
    with Session(session.path) as session:
        assert [kept.sheet.name for kept in session.state.all(BestiaryEntry)] == ["Ysolde I"]
        assert (names(session.undo().state), names(session.redo().state)) == (["Ysolde I"], ["Iseult I"])


def test_merely_reading_an_older_file_leaves_it_as_it_is(tmp_path, monkeypatch):
    path = saved(tmp_path, "Ysolde")
    raise_format(monkeypatch, add_a_numeral)
    before = contents(tmp_path)
    assert (names(read_campaign(path)), contents(tmp_path)) == (["Ysolde I"], before)


def test_a_migration_that_fails_half_way_leaves_the_file_untouched(tmp_path, monkeypatch):
    path = saved(tmp_path, "Ysolde", "Gaspard")
    raise_format(
        monkeypatch, add_a_numeral, lambda _, __, fields: {}[0] if "Gaspard I" in fields.values() else fields
    )
    before = contents(tmp_path)
    with refused("file.damaged", FileProblem):
        Session(path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("rules", ["affrontement", "garde"])
def test_an_older_character_file_goes_through_the_same_upgrade(tmp_path, monkeypatch, rules):
    demo, path = new_campaign(rules, demo=True), tmp_path / "hero.json"
    path.write_bytes(character_json(demo, (hero := demo.all(BaseCharacter)[0]).id, None))
    old = json.loads(path.read_bytes())
    raise_format(monkeypatch, add_a_numeral)
    [newcomer] = read_contents(path, demo).newcomers
    assert newcomer.sheet.name == f"{hero.name} I"
    weapons = [weapon["name"]["fr"] + " I" for weapon in old["gear"].get("weapons", ())]
    assert [gear.name.fr for gear in newcomer.gear[: len(weapons)]] == weapons
    assert weapons or rules == "affrontement"  # whose sheet holds its gear itself
    del old["character"]["name"]
    path.write_text(json.dumps(old))
    with refused("import.damaged", FileProblem):
        read_contents(path, demo)


def test_the_opponents_of_format_1_encounters_wait_on_their_maps_at_every_step(tmp_path):
    """The release prepared an ambush on the blank grid, then a den and a lair in a cave. The lair is open."""

    def tokens(state):
        name = ruleset(state.rules).scene(state).name
        return {name(t.id): (board_of(state, t.map).name, t.square, t.hidden) for t in state.all(Token)}

    with Session(shutil.copy(FIXTURES / "encounters" / "format-1.escarmouche", tmp_path)) as session:
        saved = session.state
        assert tokens(saved) == {
            "Aude": ("Cave", (12, 10), False),
            "Brigand 1": (None, (15, 6), True),
            "Brigand 2": (None, (15, 4), True),
            "Wolf 1": ("Cave", (18, 10), True),
            "Wolf 2": ("Cave", (18, 8), True),
            "Skeleton": ("Cave", (18, 10), False),
        }
        assert [(e.name, len(e.members)) for e in saved.all(Encounter)] == [
            ("Ambush", 2),
            ("Den", 2),
            ("Lair", 1),
        ]
        session.undo(), session.undo()
        assert tokens(session.state)["Wolf 1"] == ("Cave", (18, 10), False)
        assert (len(list(iter(session.undo, None))), tokens(session.state)) == (7, {})
        assert len(list(iter(session.redo, None))) == 10
        assert session.undo().state == saved
        session.submit(StartFight(characters=against_the_party(saved, saved.all(Encounter)[1].members)))
        while command := next_command(session.state):
            session.submit(command)


def test_a_format_1_garde_campaign_keeps_its_way_of_testing_and_its_own_spear(tmp_path):
    path = shutil.copy(FIXTURES / "format-1-garde.escarmouche", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        *_, text = db.execute("SELECT * FROM entities WHERE kind = 'armoury'").fetchone()
    armoury = Armoury(**format_2.upgrade("garde", "armoury", json.loads(text.replace("Dague 2", "LANCE"))))
    assert ("spear" in armoury.weapons, "halberd" in armoury.weapons) == (False, True)
    assert (read_campaign(path).get(HouseRules).way, new_campaign("garde").get(HouseRules).way) == (
        Way.POOL,
        Way.TWO_DICE,
    )
