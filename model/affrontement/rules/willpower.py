"""Volonté: one point buys one success, once a roll, and a phenomenal roll gives one point back.

At 0 a character is à bout de nerfs. If they must then pay a point they panic, and can only flee or pass
until some Volonté comes back.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Scene
from model.affrontement.state.roll import Roll
from model.affrontement.state.sheet import Character, RuleState
from model.core.draft import Draft
from model.core.messages import Message, say


def _regain(draft: Draft, who: int, points: int) -> None:
    character = draft.get(Character, who)
    spent = character.max_willpower - character.willpower - points
    draft.put(character.but(willpower_spent=min(character.max_willpower, max(0, spent))))


def _paid(roll: Roll) -> int:
    return int(roll.bought and not roll.unpaid)


def buy_success(draft: Draft, who: int, roll: Roll, bought: bool) -> Roll:
    scene, character = Scene(draft), draft.get(Character, who)
    if bought == roll.bought:
        return roll
    was_out = scene.is_out(who)
    if bought and not character.willpower:
        draft.refuse(say("refusal.no_willpower", who=character.name))
    _regain(draft, who, -1 if bought else _paid(roll))
    if scene.is_out(who) and not was_out:
        draft.refuse(say("refusal.would_fall", who=character.name))
    draft.log("log.bought" if bought else "log.unbought", who=character.name)
    return roll.but(bought=bought, unpaid=bought and not character.willpower)


def reward(draft: Draft, who: int, roll: Roll) -> Roll:
    character = draft.get(Character, who)
    if not roll.phenomenal or character.willpower == character.max_willpower:
        return roll
    _regain(draft, who, 1)
    draft.log("log.willpower_back", who=character.name)
    return roll.but(restored=True)


def take_back(draft: Draft, who: int, roll: Roll | None) -> None:
    """A roll that is replaced leaves Volonté as it found it."""
    if roll:
        _regain(draft, who, _paid(roll) - roll.restored)


def pay_or_panic(draft: Draft, character: Character) -> Character:
    if character.willpower:
        draft.log("log.exhausted", who=character.name)
        return character.but(willpower_spent=character.willpower_spent + 1)
    if RuleState.PANICKED not in character.states:
        draft.log("log.panics", who=character.name)
    return character.with_state(RuleState.PANICKED)


def panic_refusal(scene: Scene, id: int, action: Action | None = None) -> Message | None:
    if action not in (Action.FLEE, Action.PASS) and scene.has(id, RuleState.PANICKED):
        return say("refusal.panicked", who=scene.name(id))
    return None


def follow_change(draft: Draft, before: Character, after: Character) -> None:
    """Ends a panic when Volonté comes back, and logs it when the last point goes."""
    if after.willpower and not before.willpower:
        draft.put(after.with_state(RuleState.PANICKED, False))
    elif before.willpower and not after.willpower:
        draft.log("log.frayed", who=after.name)
