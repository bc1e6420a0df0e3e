"""Test: rolling a skill against a difficulty. The margin is the score less the difficulty; 0 succeeds.

The source post gives only D6, a cap on each die and a margin, so these five ways are our reconstruction:
(two dice + skill + modifiers − 7) / 2, rounded down, which halves a figure into degrees as the post does;
a pool of skill + modifiers dice, where a 4 is a success and a 6 adds a die; the same with no added dice;
one die + half the skill + modifiers, against the difficulty + 4; or the table's own, whose margin is typed.
"""

import re
from collections.abc import Callable

from model.core.beats import Rolled
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.dice.sums import Term, terms
from model.dice.typed_dice import Total, read_dice
from model.garde.rules.sloppy import SLOPPY_MALUS
from model.garde.rules.wounds import health_of
from model.garde.state.degrees import as_degree
from model.garde.state.fight import Test
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.state.skills import skill_term

SIDES = 6
SUCCESS = 4
MEAN_OF_TWO = 7
POOLS = (Way.POOL, Way.PLAIN_POOL)


def dice_count(test: Test) -> int:
    return {Way.TWO_DICE: 2, Way.ONE_DIE: 1, Way.OWN: 0}.get(test.way, max(0, test.bonus))


def threshold(test: Test) -> int:
    """What the successes, or the one die's total, are compared with."""
    return test.difficulty + (SUCCESS if test.way is Way.ONE_DIE else 0)


def capped(test: Test, face: int) -> int:
    return min(face, test.cap)


def is_success(test: Test, face: int) -> bool:
    return capped(test, face) >= min(SUCCESS, test.cap)


def adds_a_die(test: Test, face: int) -> bool:
    return test.way is Way.POOL and capped(test, face) == SIDES


def dice_a_success(test: Test) -> int:
    """Under a cap below 4, several dice at the cap make one success: weak, but not helpless."""
    return max(1, SUCCESS + 1 - test.cap)


def two_dice_score(test: Test, total: int) -> int:
    return (total + test.bonus - MEAN_OF_TWO) // 2


def total_needed(test: Test) -> int:
    """The least that two dice must add up to."""
    return 2 * test.difficulty + MEAN_OF_TWO - test.bonus


def with_faces(test: Test, faces: tuple[int, ...]) -> Test:
    if test.way is Way.TWO_DICE:
        score = two_dice_score(test, sum(capped(test, face) for face in faces))
    elif test.way is Way.ONE_DIE:
        score = sum(capped(test, face) for face in faces) + test.bonus
    else:
        score = sum(is_success(test, face) for face in faces) // dice_a_success(test)
    return test.but(faces=faces, margin=score - threshold(test))


def rating(character: Character, way: Way, skill: str) -> int:
    return as_degree(character.skill(skill)) if way is Way.ONE_DIE else character.skill(skill)


def skill_test(
    character: Character, way: Way, skill: str, difficulty: int, *modifiers: tuple[Message, int]
) -> Test:
    health, own = health_of(character), Term(label=skill_term(skill), value=rating(character, way, skill))
    steps = (own, *terms((say("term.wounds"), -health.wound_malus), *modifiers))
    return Test(who=character.id, way=way, terms=steps, cap=health.die_cap, difficulty=difficulty)


def weapon_test(
    scene: Scene, id: int, difficulty: int, sloppy: bool = False, way: Way | None = None, cover: int = 0
) -> Test:
    """The test of an attack, a feint or an exchange: the skill of the weapon in hand."""
    character, skill = scene.character(id), scene.weapon(id).skill
    modifiers = (
        *scene.roll_modifiers(id),
        (say("term.prepared"), scene.fighter(id).prepared),
        (say("term.sloppy"), -SLOPPY_MALUS * sloppy),
        (say("term.cover"), -cover),
    )
    return skill_test(character, way or scene.rules.way, skill, difficulty, *modifiers)


def gm_modifier(test: Test) -> int:
    return sum(term.value for term in test.terms if term.label == say("term.gm"))


def with_gm_modifier(test: Test, modifier: int) -> Test:
    others = (term for term in test.terms if term.label != say("term.gm"))
    return test.but(terms=(*others, *terms((say("term.gm"), modifier))))


def throw(test: Test, next_face: Callable[[], int]) -> Test:
    faces, owed = [], dice_count(test)
    while owed:
        faces.append(next_face())
        owed -= not adds_a_die(test, faces[-1])
    return with_faces(test, tuple(faces))


def _with_total(draft: Draft, test: Test, total: int) -> Test:
    """A sum does not say which die the cap would lower."""
    if not 2 <= total <= 2 * SIDES:
        raise InvalidCommand(say("error.two_dice_total"))
    if test.cap < SIDES:
        draft.refuse(say("refusal.capped_total", cap=test.cap))
    return test.but(margin=two_dice_score(test, min(total, 2 * test.cap)) - test.difficulty)


def _read_typed(draft: Draft, test: Test, typed: str) -> Test:
    text, dice = typed.strip(), dice_count(test)
    if test.way is Way.TWO_DICE and re.fullmatch("[1-6]{2}", text) and int(text) > 2 * SIDES:
        text = " ".join(text)
    if test.way is Way.ONE_DIE and text in map(str, range(1, SIDES + 1)):
        text = f"d{text}"
    total = Total.SUCCESSES if test.way in POOLS else Total.MARGIN if test.way is Way.OWN else Total.SUM
    entry = read_dice(text, SIDES, dice, total)
    if entry.total is not None:
        if test.way is Way.OWN:
            return test.but(margin=entry.total)
        if test.way is Way.TWO_DICE:
            return _with_total(draft, test, entry.total)
        if test.way is not Way.ONE_DIE and entry.total < 0:
            raise InvalidCommand(say("error.negative_successes"))
        open_ended = test.way is Way.ONE_DIE or (dice and adds_a_die(test, SIDES))
        if entry.total > dice // dice_a_success(test) and not open_ended:
            draft.refuse(say("refusal.total_too_high", total=entry.total, dice=dice))
        return test.but(margin=entry.total - threshold(test))
    if test.way is Way.OWN:
        raise InvalidCommand(say("error.type_margin"))
    expected = dice + sum(adds_a_die(test, face) for face in entry.faces) if dice else 0
    if dice <= len(entry.faces) < expected:
        draft.refuse(say("refusal.dice_six"))
    elif len(entry.faces) != expected:
        expected = max(dice, min(expected, len(entry.faces) - 1))
        draft.refuse(say("refusal.dice_count", expected=expected, typed=len(entry.faces)))
    return with_faces(test, entry.faces)


def score_of(made: Test) -> Message:
    margin = made.margin or 0
    if made.way is Way.OWN:
        return say("score.margin", margin=margin)
    if made.way is Way.TWO_DICE:
        return say("score.two_dice", count=margin + made.difficulty)
    if made.way is Way.ONE_DIE:
        return say("score.total", count=margin + threshold(made), against=threshold(made))
    return say("score.successes", count=margin + threshold(made))


def make_test(draft: Draft, test: Test, typed: str | None, who: str) -> Test:
    """With the app's dice, or those typed. If the GM forces a wrong number of dice, they count as typed."""
    if typed is None and test.way is Way.OWN:
        raise InvalidCommand(say("error.type_margin"))
    made = throw(test, lambda: draft.die(SIDES)) if typed is None else _read_typed(draft, test, typed)
    if typed is None:
        draft.show(Rolled(who=test.who))
    if made.way is Way.OWN:
        draft.log("log.rolled_total", who=who, result=score_of(made))
    else:
        faces = " ".join(str(capped(made, face)) for face in made.faces)
        draft.log("log.rolled" if faces else "log.rolled_total", who=who, result=score_of(made), faces=faces)
    return made
