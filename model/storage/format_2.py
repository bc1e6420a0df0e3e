"""From format 1 to format 2, where a token belongs to a map and an encounter's opponents stand on theirs."""

import base64
import zlib
from collections.abc import Mapping
from typing import Any

from model.core.spelling import folded
from model.core.state import Key

Fields = dict[str, Any]


_NEW_GARDE_WEAPONS = {
    "spear": {"lance", "spear"},
    "halberd": {"hallebarde", "halberd"},
    "shield": {"bouclier", "shield"},
    "cestus": {"cestes", "cestus"},
    "fangs": {"crocs", "fangs"},
    "claws": {"griffes", "claws"},
}


def _without_namesakes(armoury: Fields) -> Fields:
    """A table that made its own spear keeps it, and does not get ours beside it."""
    own = (*armoury["edited_weapons"].values(), *armoury["edited_armours"].values())
    names = {folded(name) for gear in own for name in gear["name"].values()}
    struck = [key for key, spellings in _NEW_GARDE_WEAPONS.items() if spellings & names]
    return armoury | {"removed": [*armoury["removed"], *struck]}


def _finer(fog: Fields) -> Fields:
    """A square was a byte of 0 or 1. It is now eight rows of eight bits."""
    try:
        squares = zlib.decompressobj().decompress(base64.b64decode(fog["explored"]), 500**2)
    except (zlib.error, ValueError):
        squares = b""
    full, width = squares.replace(b"\1", b"\xff"), fog["width"]
    rows = b"".join(full[at : at + width] * 8 for at in range(0, len(full), width))
    return fog | {"explored": base64.b64encode(zlib.compress(rows)).decode() if rows else ""}


def upgrade(rules: str, kind: str, fields: Fields) -> Fields:
    if kind == "fog":
        return _finer(fields)
    if kind == "walls":
        return fields | {"map": fields["id"]}
    if kind == "armoury" and rules == "garde":
        return _without_namesakes(fields)
    if kind == "character" and rules == "affrontement":  # `conditions` are now the GM's own
        return {"states" if name == "conditions" else name: value for name, value in fields.items()}
    if kind == "stage":
        return fields | {"shown": fields["map"]}
    if kind == "board":
        return fields | {"places": [token | {"map": fields["id"]} for token in fields["places"]]}
    return fields


def _on(board: Fields, token: Fields, character: Fields) -> Fields:
    """The map may have shrunk since the encounter was prepared."""
    sides = zip(token["square"], (board["width"], board["height"]), strict=True)
    return token | {
        "map": board["id"],
        "square": [max(0, min(at, most - character["size"])) for at, most in sides],
    }


def regroup(state: Mapping[str, Mapping[int, Fields]]) -> dict[Key, Fields]:
    """Every token and encounter. Opponents who were not on the table wait, hidden, in their places."""
    boards, characters, on_table = state["board"], state["character"], state["token"]
    table, heroes = next((stage["map"] for stage in state["stage"].values()), 0), min(state["side"])
    found = {Key("token", id): token | {"map": table} for id, token in on_table.items()}
    for id, old in sorted(state["preparation"].items()):
        board = boards.get(old["map"], boards[0])
        opponents = (token for token in old["places"] if characters[token["id"]]["side"] != heroes)
        places = [_on(board, token, characters[token["id"]]) for token in opponents]
        met = not old["is_open"] and any(token["id"] in on_table for token in places)
        places = [token if token["id"] in on_table else token | {"hidden": True} for token in places]
        found[Key("preparation", id)] = {
            "id": id,
            "name": old["name"],
            "map": board["id"],
            "places": places,
            "met": met,
        }
        for token in places:
            found.setdefault(Key("token", token["id"]), token)
    return found
