"""Munitions: shots are counted only for a weapon that the GM gave a stack to."""

from model.core.draft import Draft
from model.core.messages import Message, Name, say
from model.core.state import BaseCharacter


def count_shot(draft: Draft, id: int, weapon: Name) -> None:
    """Takes one off the weapon's ammunition, if the GM counts it."""
    character = draft.get(BaseCharacter, id)
    if stack := next((item for item in character.items if item.count and item.feeds(weapon)), None):
        left = stack.but(count=stack.count - 1)
        draft.put(character.but(items=[left if item is stack else item for item in character.items]))
        if not left.count:
            draft.log("log.last_shot", who=character.name, item=stack.name)


def ammunition_refusal(character: BaseCharacter, weapon: Name) -> Message | None:
    lacking = character.items and character.lacks_ammunition(weapon)
    return say("refusal.no_ammunition", who=character.name, item=weapon.message) if lacking else None
