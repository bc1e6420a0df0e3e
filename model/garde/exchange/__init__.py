"""What shared code asks of Garde to import and export characters."""

from model.core.messages import Message, say
from model.core.state import State
from model.exchange.contents import Exchange
from model.garde.exchange.character_gear import admit, faults, gear_of
from model.garde.exchange.rows import COLUMNS, HEADERS, Reader, without_skills, write_columns
from model.garde.rules.action_points import round_points
from model.garde.rules.guard import guard_of
from model.garde.state.degrees import DEGREES
from model.garde.state.gear import Armour, Weapon
from model.garde.state.scene import Scene


def _figures(state: State, id: int) -> list[tuple[Message, str]]:
    scene = Scene(state)
    character = scene.character(id)
    return [
        (say("figure.boxes"), " ".join(str(character.boxes_at(level)) for level in DEGREES)),
        (say("term.points"), str(round_points(scene, id))),
        (say("figure.potential"), str(guard_of(character).potential)),
        (say("figure.guard_boxes"), str(guard_of(character).boxes)),
    ]


EXCHANGE = Exchange(
    headers=HEADERS,
    required=(COLUMNS["body"], COLUMNS["mind"]),
    telltales=frozenset({"body", "mind"}),
    row_reader=Reader,
    write_columns=write_columns,
    gear_kinds={"weapons": Weapon, "armours": Armour},
    carried=gear_of,
    faults=faults,
    admit=admit,
    figures=_figures,
    without_skills=without_skills,
)
