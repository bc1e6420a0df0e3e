"""Stages the demo from its data file."""

from model.affrontement.actions import Action
from model.affrontement.announcing import compose
from model.affrontement.commands.announce import Announce
from model.affrontement.commands.fight import StartFight
from model.affrontement.commands.gear import GiveGear
from model.affrontement.gear import Carry
from model.affrontement.scene import Scene
from model.affrontement.sheet import Character
from model.board.grid import Board, Token
from model.campaign import Chance, Side
from model.draft import Draft
from model.shipped import shipped_json


def stage(draft: Draft, language: str) -> None:
    demo = shipped_json("affrontement/demo.json")
    draft.put(Board.model_validate(demo["board"]))
    # These dice give the first exchange the successes of the source text's example.
    draft.put(Chance(seed=demo["seed"]))
    sides = [
        draft.put(side.but(name=name[language]))
        for side, name in zip(draft.all(Side), demo["sides"], strict=True)
    ]
    ids = {}
    for entry in demo["characters"]:
        id = ids[entry["name"]["fr"]] = draft.new_id()
        texts = {field: entry[field][language] for field in ("name", "concept")}
        draft.put(Character(id=id, side=sides[entry["side"]].id, **texts, **entry["sheet"]))
        draft.put(Token(id=id, **entry["token"]))
        for gear in entry["gear"]:
            GiveGear(character=id, gear=gear).run(draft)
        character = draft.get(Character, id)
        if entry.get("sheathed"):
            draft.put(character.with_item(character.arms[0].id, carry=Carry.SHEATHED))
    StartFight(characters=tuple(ids.values())).run(draft)
    for entry, id in zip(demo["characters"], ids.values(), strict=True):
        announcement = compose(Scene(draft), id, Action(entry["action"]), target=ids.get(entry.get("target")))
        Announce(fighter=id, announcement=announcement).run(draft)
