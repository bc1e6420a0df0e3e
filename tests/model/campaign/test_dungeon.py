"""The third demo, and through it walking, doors, groups and importing from another campaign."""

import pytest

from model.affrontement.commands.turn import EndFight
from model.board.barriers import Fitting, Fixture
from model.board.board import Token, board_of
from model.campaign.apply import apply
from model.campaign.autoplay import next_command
from model.campaign.commands import SetOption
from model.campaign.dungeon import dungeon_demo
from model.campaign.encounter_commands import ResetEncounter, likely_fighters
from model.campaign.new import new_campaign
from model.characters.joining import CloseSummary, StartFight
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.contents import CampaignParts, FileContents
from model.exchange.importing import Import
from model.exchange.party import party_csv
from model.maps.building import fixtures_of
from model.maps.doors import SetFixture
from model.maps.encounters import Encounter
from model.maps.ground import Heap
from model.maps.travel import Explore, party
from model.player_view.filtering import player_view
from model.report import describe
from model.storage.campaign_file import create_campaign
from tests.support.affrontement.table import Table
from tests.support.files.parties import imported, refusal, written
from tests.support.refusals import refused

FIRST_DOOR, LOCKED_DOOR, SECRET_DOOR = (8, 6, 8, 8), (21, 5, 21, 7), (17, 10, 17, 11)


@pytest.fixture
def crypt():
    table = Table()
    table.state = dungeon_demo("en")
    return table


def walk(table, goal, forced=False):
    table.do(Explore(characters=party(table.state), waypoints=[goal]), forced)


def seen(table):
    return {fighter.name for fighter in player_view(table.state).fighters}


def win(table):
    """To the last."""
    table.do(SetOption(name="morale", value=False))
    table.do(StartFight(characters=likely_fighters(table.state)))
    while command := next_command(table.state):
        table.do(command)
    table.do(EndFight())
    table.do(CloseSummary())


def test_a_closed_door_stops_the_party_and_hides_who_waits_behind_it(crypt):
    heroes = seen(crypt)
    with refused("refusal.no_way"):
        walk(crypt, (10, 6))
    crypt.do(SetFixture(bounds=FIRST_DOOR, open=True))
    walk(crypt, (10, 6))
    assert seen(crypt) - heroes == {"Brigand 1", "Brigand 2", "Cutthroat"}
    assert len({crypt.square(id) for id in party(crypt.state)}) == 4
    walk(crypt, (23, 6), forced=True)
    assert "The Ferryman" in seen(crypt)


@pytest.mark.parametrize(
    ("door", "key"), [(LOCKED_DOOR, "refusal.locked_door"), (SECRET_DOOR, "refusal.secret_door")]
)
def test_a_locked_or_secret_door_has_to_be_forced_and_is_then_a_plain_one(crypt, door, key):
    with refused(key):
        crypt.do(SetFixture(bounds=door, open=True))
    crypt.do(SetFixture(bounds=door, open=True), forced=True)
    assert Fixture(fitting=Fitting.DOOR, bounds=door, open=True) in fixtures_of(crypt.state).all


def test_a_beaten_group_is_reset_to_its_places_unhurt(crypt):
    looters = crypt.state.all(Encounter)[0]
    walk(crypt, (9, 6), forced=True)
    win(crypt)
    assert all(map(crypt.scene.is_out, looters.members))
    walk(crypt, (3, 6), forced=True)
    crypt.do(ResetEncounter(encounter=looters.id))
    assert tuple(crypt.state.get(Token, id) for id in looters.members) == looters.places
    assert not any(crypt.scene.is_out(id) or crypt.sheet(id).cards for id in looters.members)


@pytest.mark.parametrize("hurt", [False, True])
def test_the_map_goes_to_another_campaign_with_its_inhabitants(crypt, hurt):
    start, map = describe(crypt.state), board_of(crypt.state).id
    walk(crypt, (9, 6), forced=True)
    win(crypt)
    parts = CampaignParts(source=crypt.state, maps={map}, hurt=hurt)
    other = apply(new_campaign("affrontement"), Import(files=[FileContents(file="a", campaign=parts)])).state
    shown, model = describe(other), describe(crypt.state) if hurt else start
    assert [c["name"] for c in shown["characters"]] == [c["name"] for c in start["characters"][4:]]
    assert [c["state"]["out"] for c in shown["characters"]] == [hurt] * 3 + [False] * 3
    assert shown["maps"] == [model["maps"][0] | {"tokens": model["maps"][0]["tokens"][4:]}]
    assert (len(other.all(Encounter)), len(other.all(Heap)), player_view(other).fighters) == (2, 1, ())


def test_another_rulesets_campaign_is_refused(tmp_path):
    create_campaign(path := tmp_path / "crypt.escarmouche", dungeon_demo("fr"))
    assert "is for the Affrontement rules" in refusal("garde", path)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_items_purses_and_backstories_survive_a_spreadsheet_and_a_character_file(tmp_path, language):
    def belongings(state):
        return [(one.items, one.crowns or 0, one.backstory) for one in state.all(BaseCharacter)]

    state = dungeon_demo(language)
    files = [
        written(tmp_path, character_json(state, c.id, None), f"{c.id}.json") for c in state.all(BaseCharacter)
    ]
    sheet = written(tmp_path, party_csv(state, language))
    assert (
        belongings(imported("affrontement", *files))
        == belongings(state)
        == belongings(imported("affrontement", sheet))
    )
