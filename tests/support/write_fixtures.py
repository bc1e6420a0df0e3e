"""Writes the present format's fixtures: `python -m tests.support.write_fixtures [FOLDER]`."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from warnings import catch_warnings

from pydantic.json_schema import PydanticJsonSchemaWarning

from model import Session, create_campaign, describe, new_campaign, next_command
from model.board.decor import Ink, Material, PropKind
from model.campaign.commands import Describe, Narrate, SetPortrait
from model.characters.belongings import AddItem
from model.characters.bestiary import KeepInBestiary, Summon
from model.characters.condition_commands import GiveCondition
from model.characters.conditions import conditions_on_offer
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.importing import Import, read_contents
from model.maps.editing import PaintFog
from model.maps.furnishing import DrawWithPen, LayFloor, PinNote, PlaceProps
from model.rulesets.registry import RULESETS
from model.storage import schema
from tests.support.files.campaign_file import ROOT
from tests.support.files.maps import picture, vtt
from tests.support.files.parties import written

FIXTURES = ROOT / "tests" / "fixtures"
RELEASED_FORMATS = {1}
COMMANDS = 3


def shapes(rules):
    """The fields and choices of everything that a campaign file can hold."""
    found = set()
    for kind in (*schema.entity_types(rules).values(), schema.bestiary_entry_type(rules)):
        with catch_warnings(action="ignore", category=PydanticJsonSchemaWarning):  # about frozen defaults
            described = kind.model_json_schema()
        for shape in (described, *described.get("$defs", {}).values()):
            found.add(" ".join(sorted(shape.get("properties") or shape.get("enum") or ())))
    return sorted(found)


def _play(session):
    """Into the demo's fight, with what an evening adds, and a group that waits on an imported map."""
    hero, *_, opponent = (persona.id for persona in session.state.all(BaseCharacter))
    session.submit(SetPortrait(character=hero, picture=session.store_picture(picture((64, 64)))))
    session.submit(Describe(character=hero, notes="Doit 20 couronnes à l’aubergiste."))
    session.submit(KeepInBestiary(character=opponent))
    session.submit(GiveCondition(characters=[hero], condition=conditions_on_offer(session.state)[0]))
    session.submit(AddItem(holder=hero, text="12 flèches"))
    session.submit(Narrate(text="Ils vous attendaient.", told=True))
    for _ in range(COMMANDS):
        session.submit(next_command(session.state))
    with TemporaryDirectory() as folder:
        parcel = read_contents(written(Path(folder), vtt(image=picture()), "cave.dd2vtt"), session.state)
    session.submit(command := Import(files=(parcel,)), pictures=command.pictures)
    session.submit(LayFloor(box=(0, 0, 3, 3), material=Material.PLANKS, walls=True))
    session.submit(PlaceProps(what=PropKind.TABLE, squares=((0, 1),)))
    session.submit(DrawWithPen(points=((5, 1), (6.5, 2.25)), ink=Ink.BLUE))
    session.submit(PinNote(square=(6, 4), text="La clé est sous la dalle."))
    session.submit(PaintFog(squares={(1, 1), (2, 1)}))
    session.submit(Summon(template="wolf", count=2, square=(6, 2)))
    session.submit(Narrate(text="La marée monte."))
    return character_json(
        session.state, hero, session.picture(session.state.get(BaseCharacter, hero).portrait)
    )


def write_fixtures(folder=FIXTURES):
    if folder.resolve() == FIXTURES and schema.FORMAT in RELEASED_FORMATS:
        sys.exit(f"Format {schema.FORMAT} is released, so its fixtures are never written again.")
    for rules in RULESETS:
        name = f"format-{schema.FORMAT}-{rules}"
        (path := folder / f"{name}{schema.SUFFIX}").unlink(missing_ok=True)
        create_campaign(path, new_campaign(rules, demo=True))
        with Session(path) as session:
            (folder / f"{name}-character.json").write_bytes(_play(session))
            [(steps,)] = session.saver.memory.execute("SELECT count(*) FROM steps")
            lines = len(session.log(100_000))
        record = {
            "shown": describe(session.state),
            "log_lines": lines,
            "steps": steps,
            "shapes": shapes(rules),
        }
        (folder / f"{name}.json").write_bytes(
            json.dumps(record, ensure_ascii=False, indent=1).encode() + b"\n"
        )


if __name__ == "__main__":
    write_fixtures(*map(Path, sys.argv[1:]))
