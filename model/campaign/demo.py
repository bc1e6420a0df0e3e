"""The part of a demo's data file that every ruleset shares: the board, the sides and the characters."""

from typing import Any

from model.board.board import Stage, Token, board_of
from model.core.draft import Draft
from model.core.resources import shipped_json
from model.core.state import Side
from model.maps.places import build
from model.rulesets.registry import ruleset


def lay_out_map(draft: Draft, data: dict[str, Any], language: str) -> None:
    id = build(draft, data, language)
    draft.put(Stage(map=id, shown=id))


def demo_seed(rules: str) -> int:
    """The seed under which the first dice suit the demo's hints."""
    return int(shipped_json(f"{rules}/demo.json")["seed"])


def cast(draft: Draft, language: str) -> dict[int, dict[str, Any]]:
    """Adds the demo's map, sides and characters. Returns each character's data by id."""
    demo, entries = shipped_json(f"{draft.rules}/demo.json"), {}
    lay_out_map(draft, demo["map"], language)
    sides = [
        draft.put(side.but(name=name[language]))
        for side, name in zip(draft.all(Side), demo["sides"], strict=True)
    ]
    for entry in demo["characters"]:
        id, texts = draft.new_id(), {field: entry[field][language] for field in ("name", "concept")}
        draft.put(
            ruleset(draft.rules).character(id=id, side=sides[entry["side"]].id, **texts, **entry["sheet"])
        )
        draft.put(Token(id=id, map=board_of(draft).id, **entry["token"]))
        entries[id] = entry
    return entries
