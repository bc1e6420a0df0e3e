"""Stages the demo from its data file."""

from model.affrontement.commands.announce import Announce
from model.affrontement.commands.gear import GiveGear
from model.affrontement.rules.turn.announcing import compose
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import Character
from model.campaign.autoplay import is_npc
from model.campaign.demo import cast
from model.characters.joining import StartFight
from model.core.draft import Draft


def stage(draft: Draft, language: str) -> None:
    entries = cast(draft, language)
    ids = {entry["name"]["fr"]: id for id, entry in entries.items()}
    for id, entry in entries.items():
        for gear in entry["gear"]:
            GiveGear(character=id, gear=gear).run(draft)
        if entry.get("sheathed"):
            character = draft.get(Character, id)
            draft.put(character.with_item(character.arms[0].id, carry=Carry.SHEATHED))
    StartFight(characters=tuple(entries)).run(draft)
    for id, entry in entries.items():
        announcement = compose(Scene(draft), id, Action(entry["action"]), target=ids.get(entry.get("target")))
        Announce(fighter=id, announcement=announcement).run(draft)
        draft.edit(Fighter, id, advised=not is_npc(draft, id))
