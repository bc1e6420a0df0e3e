"""Affrontement's entry in the registry of files."""

from model.affrontement.exchange.character_gear import admit, carried, faults
from model.affrontement.exchange.rows import HEADERS, Reader, write_columns
from model.affrontement.rules.defence import defence_deck
from model.affrontement.state.fight import Scene
from model.affrontement.state.traits import ATTRIBUTES
from model.core.messages import Message, say, term
from model.core.state import State
from model.exchange.contents import Exchange


def _figures(state: State, id: int) -> list[tuple[Message, str]]:
    scene = Scene(state)
    character, defence = scene.character(id), defence_deck(scene, id)
    return [
        (say("figure.vitality"), str(character.vitality)),
        (say("term.endurance"), str(character.max_endurance)),
        *((term(face), str(count)) for face, count in defence.by_face.items()),
    ]


EXCHANGE = Exchange(
    headers=HEADERS,
    required=(),
    telltales=frozenset(ATTRIBUTES),
    row_reader=Reader,
    write_columns=write_columns,
    gear_kinds={},
    carried=carried,
    faults=faults,
    admit=admit,
    figures=_figures,
)
