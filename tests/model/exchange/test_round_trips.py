"""What is exported comes back, as a spreadsheet or as a character file."""

import csv
import io
import json
from base64 import b64encode
from collections import Counter
from functools import reduce

import pytest
from PIL import Image

from model import apply, new_campaign
from model.affrontement.commands.cards import DealCard
from model.affrontement.commands.gear import GiveGear, SetItem
from model.affrontement.commands.sheet import NoteGift, SetMaxWillpower, SetSpeciality, SetTrait
from model.affrontement.state.cards import HELD_PILES, MAKE_UP, Decks, Face, Pile
from model.affrontement.state.traits import Trait
from model.campaign.commands import Describe
from model.characters.creation import BeginDraft, FinishDraft, StartAtRandom
from model.characters.gear_commands import AddGear, EditGear
from model.characters.gear_tables import GearTables
from model.characters.roster import AddCharacter
from model.core.messages import Name
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.importing import read_contents
from model.exchange.party import party_csv
from model.garde.commands.gear import Equip
from model.garde.commands.sheet import ToggleBox
from model.garde.commands.traits import AddSkill, ChooseSkills
from model.garde.state.sheet import Gauge
from model.rulesets.registry import RULESETS
from tests.support.files.parties import imported, refusal, shown, written

GIVE = {"garde": Equip, "affrontement": GiveGear}


def after(state, *commands):
    return reduce(lambda state, command: apply(state, command, forced=True).state, commands, state)


def newest(state):
    return state.all(BaseCharacter)[-1]


def alone(rules):
    state = after(new_campaign(rules, seed=1), AddCharacter(name="Aubin"))
    return state, newest(state).id


def random_party(rules, count=12):
    state = new_campaign(rules, seed=7)
    for number in range(count):
        state = after(state, BeginDraft(name=f"Recrue {number}"))
        state = after(
            state, StartAtRandom(character=newest(state).id), FinishDraft(character=newest(state).id)
        )
    return state


def filed(folder, state, id, portrait=None):
    return written(folder, character_json(state, id, portrait), f"{id}.json")


def without_ids(persona):
    fields = persona.model_dump(exclude={"id", "side"})
    for name in fields.keys() & {"arms", "pieces", "cards"}:
        fields[name] = [{**thing, "id": 0} for thing in fields[name]]
    return fields


def traits_and_gear(persona):
    """A row says nothing of how a character was made, nor of the order in which armour was put on."""
    fields = without_ids(persona)
    for name in fields.keys() & {"pieces", "gifts"}:
        fields[name] = sorted(fields[name], key=str)
    for name in fields.keys() & {"skills", "backgrounds"}:
        fields[name] = {key: value for key, value in fields[name].items() if value}
    if "traits" in fields:
        fields["traits"] = list(map(persona.rating, Trait))
    return {name: value for name, value in fields.items() if name not in ("ranking", "purse_roll")}


def check_csv(folder, state, language="fr", into=None):
    back = imported(into or state.rules, written(folder, party_csv(state, language)))
    assert list(map(traits_and_gear, back.all(BaseCharacter))) == list(
        map(traits_and_gear, state.all(BaseCharacter))
    )
    return back


def with_own_dagger(state, name, reach):
    like = state.get(GearTables).gear("dagger").but(name=Name(fr=name, en=name), reach=reach)
    state = after(state, AddGear(like=like))
    return state, state.get(GearTables).namesake(like.name).key


@pytest.mark.parametrize("rules", RULESETS)
def test_random_characters_survive_both_round_trips(tmp_path, rules):
    state = random_party(rules)
    for language in ("fr", "en"):
        check_csv(tmp_path, state, language)
    back = imported(rules, *(filed(tmp_path, state, who.id) for who in state.all(BaseCharacter)))
    assert list(map(without_ids, back.all(BaseCharacter))) == list(map(without_ids, state.all(BaseCharacter)))
    assert shown(back) == shown(state)


@pytest.mark.parametrize("text", ["=1+1", "+33 6", "-2", "@Aubin", "'=déjà", "'Tit Jean", 'a;"b",c', "Nom"])
@pytest.mark.parametrize("rules", RULESETS)
def test_text_stays_text_in_a_french_excel_and_comes_back(tmp_path, rules, text):
    state, id = alone(rules)
    state = after(state, Describe(character=id, name=text, concept=text, notes=f"{text}\n\nsuite\u00a0!"))
    data = party_csv(state, "fr")
    assert data.startswith(b"\xef\xbb\xbfNom;")
    _, row = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert not any(cell.startswith(tuple("=+-@")) for cell in row)
    check_csv(tmp_path, state)


def test_a_forced_affrontement_sheet_with_awkward_names_comes_back_from_a_csv(tmp_path):
    state, id = alone("affrontement")
    state, key = with_own_dagger(state, "Dague + 1, rouillée", 2)
    into = state.patched({newest(state).key: None})
    state = after(
        state,
        SetTrait(character=id, trait=Trait.APPEARANCE, value=0),
        SetMaxWillpower(character=id, value=2),
        SetSpeciality(character=id, trait=Trait.MELEE, name="épée + dague : à deux (mains)"),
        NoteGift(character=id, name="Pacte : nuit", note="+ 1 dé\nla nuit +"),
        NoteGift(character=id, name="Endurent"),
        *(GiveGear(character=id, gear=gear) for gear in (key, "bow", "skullcap", "great_helm")),
    )
    check_csv(
        tmp_path,
        after(state, SetItem(character=id, item=newest(state).arms[0].id, carry="sheathed")),
        into=into,
    )


def test_garde_skills_and_the_weapon_in_hand_come_back_from_a_csv(tmp_path):
    state, id = alone("garde")
    state = after(
        state,
        *(AddSkill(character=id, name=name) for name in ("Notes", "Arme", "=Danse", "421")),
        ChooseSkills(character=id, analysis_skill="own:Notes", guard_skill="parry"),
        *(Equip(character=id, gear=gear) for gear in ("dagger", "bow")),
    )
    check_csv(tmp_path, state)
    check_csv(tmp_path, after(state, Equip(character=id, gear="fist")), "en")


@pytest.mark.parametrize("rules", RULESETS)
def test_custom_gear_travels_and_never_overwrites_the_campaigns_own(tmp_path, rules):
    state, id = alone(rules)
    state, key = with_own_dagger(state, "Miséricorde", 2)
    path = filed(tmp_path, after(state, GIVE[rules](character=id, gear=key)), id)
    other, same_key = with_own_dagger(alone(rules)[0], "misericorde", 3)
    assert same_key == key

    for target, name, reaches in (
        (rules, "Miséricorde", [2]),
        (other, "Miséricorde (2)", [3, 2]),
        (state, "Miséricorde", [2]),
    ):
        twice = imported(imported(target, path), path)
        tables = twice.get(GearTables)
        assert [gear.reach for key, gear in tables.offered.items() if key not in tables.originals] == reaches
        assert [who["weapons"] for who in shown(twice)[-2:]] == [[name], [name]]


def test_stock_gear_follows_the_campaigns_table_and_edited_gear_keeps_its_figures(tmp_path):
    state, id = alone("garde")
    state = after(state, Equip(character=id, gear="dagger"))
    edited = after(state, EditGear(gear=state.get(GearTables).gear("dagger").but(inertia=1)))
    assert newest(imported(edited, filed(tmp_path, state, id))).in_hand == "dagger"
    back = imported("garde", filed(tmp_path, edited, id))
    assert (shown(back)[0]["in_hand"], shown(back)[0]["derived"]) == (
        "Dague (2)",
        shown(edited)[0]["derived"],
    )


def test_a_file_retouched_in_an_editor_is_still_read(tmp_path):
    state, id = alone("garde")
    text = character_json(state, id, None).decode().replace('"garde"', '"Garde "').replace("\n", "\r\n")
    assert shown(imported("garde", written(tmp_path, text.encode("utf-16"), "a.JSON"))) == shown(state)


def test_garde_wounds_travel(tmp_path):
    state, id = alone("garde")
    state = after(state, ToggleBox(character=id, gauge=Gauge.WOUNDS, box=(3, 0)))
    assert shown(imported("garde", filed(tmp_path, state, id)))[0]["state"]["wounds"] == [3]


def test_cards_and_wear_travel_and_the_cards_come_out_of_the_decks(tmp_path):
    state, id = alone("affrontement")
    state = after(state, GiveGear(character=id, gear="leather_half"))
    state = after(
        state,
        SetItem(character=id, item=newest(state).pieces[0].id, worn=1),
        DealCard(character=id, pile=Pile.WOUNDS, face=Face.TWO_WOUNDS),
        DealCard(character=id, pile=Pile.DISTURBANCES),
    )
    back = imported(state, filed(tmp_path, state, id))
    assert without_ids(newest(back)) == without_ids(newest(state)) | {"name": "Aubin 2"}
    held = [card for who in back.all(BaseCharacter) for card in who.cards]
    assert len({card.id for card in held}) == len(held)
    for pile in HELD_PILES:
        deck, faces = back.get(Decks).of(pile), [card.face for card in held if card.pile is pile]
        assert deck.size + deck.discarded + len(faces) == 50 * deck.copies
        known = Counter(deck.unseen) + Counter(deck.discards) + Counter(filter(None, faces))
        assert known == {face: count * deck.copies for face, count in MAKE_UP[pile].items()}


def test_a_portrait_is_drawn_anew_from_the_file(tmp_path):
    state, id = alone("garde")
    Image.new("RGB", (30, 50), "red").save(picture := io.BytesIO(), "BMP")
    parcel = read_contents(filed(tmp_path, state, id, picture.getvalue()), state)
    portrait = Image.open(io.BytesIO(parcel.pictures[parcel.newcomers[0].sheet.portrait]))
    assert (portrait.format, portrait.size, portrait.getpixel((9, 9))) == (
        "PNG",
        (384, 384),
        (255, 0, 0, 255),
    )


@pytest.mark.parametrize(
    ("rules", "envelope", "sheet", "told"),
    [
        (
            "garde",
            {"rules": "affrontement"},
            {},
            "is for the Affrontement rules, and this campaign plays Garde",
        ),
        ("garde", {"version": 3, "novelty": 1}, {}, "newer version"),
        ("garde", {"version": "one"}, {}, "“version”"),
        ("garde", {"format": "map"}, {}, "not an Escarmouche character file"),
        ("garde", {"portrait": b64encode(b"<svg/>").decode()}, {}, "“portrait”"),
        ("garde", {"gear": {}}, {}, "“character.weapons”"),
        ("garde", {}, {"body": 9}, "“character.body”"),
        ("garde", {}, {"armour": "own-4"}, "“character.armour”"),
        ("garde", {}, {"wounds": [[6, 1]]}, "“character.wounds”"),
        ("garde", {}, {"notes": "\ud800"}, "“character.notes”"),
        ("garde", {}, {"ledger": [{"points": 10**30}]}, "“character.ledger.0.points”"),
        ("garde", {}, {"notes": json.loads("[" * 50 + "]" * 50)}, "“character.notes.0"),
        ("affrontement", {}, {"cards": [{"id": 1, "pile": "defence"}]}, "“character.cards”"),
        ("affrontement", {}, {"cards": [{"id": 1, "pile": "wounds", "face": "shaken"}]}, "“character.cards”"),
        ("affrontement", {}, {"ranking": []}, "“character.ranking”"),
    ],
)
def test_a_character_file_that_cannot_be_right_says_why(tmp_path, rules, envelope, sheet, told):
    data = json.loads(character_json(*alone(rules), None))
    text = json.dumps(data | envelope | {"character": data["character"] | sheet})
    assert told in refusal(rules, written(tmp_path, text, "aubin.json"))


@pytest.mark.parametrize(
    ("text", "told"),
    [('{\n"format": ', "line 2"), ("[" * 99_999, "not an Escarmouche"), ("[]", "not an Escarmouche")],
    ids=range(3),
)
def test_other_json_is_refused(tmp_path, text, told):
    assert told in refusal("garde", written(tmp_path, text, "aubin.json"))
