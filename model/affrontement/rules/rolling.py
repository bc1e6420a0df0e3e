"""Rolls for a character, with what that does to Volonté."""

from model.affrontement.state.gifts import Gift
from model.affrontement.state.roll import Pool, Roll, roll_or_read
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character
from model.core.draft import Draft
from model.core.messages import Message, say


def _regain(draft: Draft, who: int, points: int) -> None:
    character = draft.get(Character, who)
    spent = character.max_willpower - character.willpower - points
    draft.put(character.but(willpower_spent=min(character.max_willpower, max(0, spent))))


def result_of(roll: Roll) -> Message:
    if roll.botched:
        return say("roll.botch")
    return say("roll.phenomenal" if roll.phenomenal else "roll.successes", count=roll.successes)


def tell_gift(draft: Draft, id: int, gift: Gift) -> None:
    character = draft.get(Character, id)
    draft.log("log.gift", who=character.name, gift=character.gift_name(gift))


def roll_for(draft: Draft, who: int, pool: Pool, typed: str | None) -> Roll:
    roll = roll_or_read(draft, pool, typed)
    character = draft.get(Character, who)
    for gift in pool.gifts:
        draft.log("log.gift", who=character.name, gift=gift)
    faces = " ".join(str(die.face) for die in roll.dice if not die.void)
    draft.log(
        "log.rolled" if faces else "log.rolled_total", who=character.name, result=result_of(roll), faces=faces
    )
    if roll.phenomenal and character.willpower < character.max_willpower:
        _regain(draft, who, 1)
        draft.log("log.willpower_back", who=character.name)
        return roll.but(restored=True)
    return roll


def take_back(draft: Draft, who: int, roll: Roll | None) -> None:
    """A roll that is replaced leaves Volonté as it found it."""
    if roll:
        _regain(draft, who, roll.bought - roll.restored)


def buy_success(draft: Draft, who: int, roll: Roll, bought: bool) -> Roll:
    """One point of Volonté for one success, once a roll."""
    scene, character = Scene(draft), draft.get(Character, who)
    if bought == roll.bought:
        return roll
    was_out = scene.is_out(who)
    if bought and not character.willpower:
        draft.refuse(say("refusal.no_willpower", who=character.name))
    _regain(draft, who, -1 if bought else 1)
    if scene.is_out(who) and not was_out:
        draft.refuse(say("refusal.would_fall", who=character.name))
    draft.log("log.bought" if bought else "log.unbought", who=character.name)
    return roll.but(bought=bought)
