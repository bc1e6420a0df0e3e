"""The demo of a whole evening: a small dungeon, with its inhabitants waiting in their rooms."""

from typing import Any

from model.board.board import Token, board_of
from model.campaign.demo import lay_out_map
from model.campaign.new import new_campaign
from model.characters.templates import Template, archetypes, bestiary, embody, in_language, template_called
from model.core.draft import Draft
from model.core.items import Item
from model.core.messages import Name
from model.core.resources import shipped_json
from model.core.state import Campaign, CampaignSettings, Side
from model.maps.encounters import Encounter, enrol
from model.maps.fog import Fog, Veil, explore
from model.maps.ground import Heap

RULES = "affrontement"
DUNGEON_TITLE = Name(fr="La crypte du passeur", en="The Ferryman’s Crypt")


def _add(draft: Draft, template: Template, side: Side, entry: dict[str, Any], language: str) -> int:
    id, data = draft.new_id(), in_language(entry, language)
    texts = {"concept": template.sheet.name} if side.id == draft.heroes else {}
    sheet = {"name": data["name"], "side": side.id, "purse": data.get("purse"), **texts}
    sheet["figure"] = data.get("figure", template.sheet.figure)
    items = tuple(map(Item.read, data.get("items", ())))
    embody(draft, template, id, items=items, backstory=data.get("backstory", ""), **sheet)
    draft.put(Token(id=id, map=board_of(draft).id, square=data["square"], facing=data.get("facing", 4)))
    return id


def dungeon_demo(language: str) -> Campaign:
    data = shipped_json("dungeon.json")
    draft = Draft(
        new_campaign(RULES, DUNGEON_TITLE.in_language(language), language=language, seed=data["seed"])
    )
    heroes, opponents = draft.all(Side)
    lay_out_map(draft, data["map"], language)
    draft.edit(CampaignSettings, hints=True)
    draft.put(Fog(id=(map := board_of(draft).id), veil=Veil.SIGHT))
    for entry in data["heroes"]:
        _add(draft, template_called(archetypes(RULES, language), entry["as"]), heroes, entry, language)
    for group in data["groups"]:
        kinds = ((template_called(bestiary(draft, language), e["as"]), e) for e in group["members"])
        ids = [_add(draft, template, opponents, entry, language) for template, entry in kinds]
        enrol(draft, Encounter(id=draft.new_id(), name=group["name"][language], map=map), ids)
    for heap in data["heaps"]:
        items = tuple(Item.read(text) for text in heap["items"][language])
        draft.put(Heap(id=draft.new_id(), map=map, square=heap["square"], items=items, purse=heap["purse"]))
    explore(draft)
    return draft.before.patched(draft.changes())
