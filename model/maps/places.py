"""Maps of our own, from data files: the ready-made places, and those of the demos."""

from typing import Any, Literal

from model.board.barriers import Fitting, Fixtures
from model.board.board import board_of
from model.board.decor import Material, Prop
from model.board.walls import add_walls
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.resources import shipped_json
from model.maps.building import add_map, draw_lines, lay_floor, lay_out


def build(draft: Draft, data: dict[str, Any], language: str) -> int:
    """Adds the map and lays it on the table."""
    labels = [label | {"text": label["text"][language]} for label in data.get("labels", ())]
    id = add_map(draft, data["name"][language], labels=labels, **data["board"]).id
    lay_out(draft, id)
    add_walls(draft, id, data.get("walls", ()))
    for key in ("floors", "rooms"):
        for material, *box in data.get(key, ()):
            lay_floor(draft, Material(material), tuple(box), walls=key == "rooms")
    for fixture in data.get("fixtures", ()):
        draw_lines(draft, [tuple(fixture["bounds"])], Fitting(fixture["fitting"]))
    draft.put(Fixtures(id=id, all=data.get("fixtures", ())))
    for what, x, y, *turns in data.get("props", ()):
        draft.put(Prop(id=draft.new_id(), map=id, what=what, square=(x, y), turns=sum(turns)))
    return id


def place_names(language: str) -> dict[str, str]:
    return {key: place["name"][language] for key, place in shipped_json("places.json").items()}


class StartFromPlace(Command):
    place: str
    language: Literal["fr", "en"]

    def run(self, draft: Draft) -> Message:
        if (data := shipped_json("places.json").get(self.place)) is None:
            raise InvalidCommand(say("error.gone"))
        return say("step.add", who=board_of(draft, build(draft, data, self.language)).name or "")
