"""A test, in each of four ways. It is our reconstruction: the post gives only D6, a cap and a margin."""

from collections.abc import Callable

from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.messages import InvalidCommand, Message, say
from model.dice.sums import Term, terms
from model.dice.typed_dice import Total, read_dice
from model.garde.state.degrees import as_degree
from model.garde.state.options import Way
from model.garde.state.sheet import Character
from model.garde.state.skills import skill_term

SIDES = 6
SUCCESS = 4


class Test(Frozen):
    __test__ = False  # despite its name, not one for pytest

    who: int
    way: Way
    terms: tuple[Term, ...]
    cap: int
    difficulty: int
    # Faces as thrown, before the cap; none if only a total was typed.
    faces: tuple[int, ...] = ()
    margin: int | None = None

    @property
    def bonus(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def dice(self) -> int:
        return {Way.ONE_DIE: 1, Way.OWN: 0}.get(self.way, max(0, self.bonus))

    @property
    def threshold(self) -> int:
        """What the successes, or the one die's total, are compared with."""
        return self.difficulty + (SUCCESS if self.way is Way.ONE_DIE else 0)

    @property
    def is_hopeless(self) -> bool:
        return self.way is not Way.OWN and not self.dice

    def read(self, face: int) -> int:
        return min(face, self.cap)

    def counts(self, face: int) -> bool:
        return self.read(face) >= min(SUCCESS, self.cap)

    def adds_a_die(self, face: int) -> bool:
        return self.way is Way.POOL and self.read(face) == SIDES

    @property
    def dice_a_success(self) -> int:
        """Under a cap below 4, several dice at the cap make one success: weak, but not helpless."""
        return max(1, SUCCESS + 1 - self.cap)

    def with_faces(self, faces: tuple[int, ...]) -> "Test":
        if self.way is Way.ONE_DIE:
            score = sum(map(self.read, faces)) + self.bonus
        else:
            score = sum(map(self.counts, faces)) // self.dice_a_success
        return self.but(faces=faces, margin=score - self.threshold)


def rating(character: Character, way: Way, skill: str) -> int:
    return as_degree(character.skill(skill)) if way is Way.ONE_DIE else character.skill(skill)


def prepare_test(
    character: Character, way: Way, skill: str, difficulty: int, *modifiers: tuple[Message, int]
) -> Test:
    steps = (
        Term(label=skill_term(skill), value=rating(character, way, skill)),
        *terms((say("term.wounds"), -character.wound_malus), *modifiers),
    )
    return Test(who=character.id, way=way, terms=steps, cap=character.die_cap, difficulty=difficulty)


def throw(test: Test, next_face: Callable[[], int]) -> Test:
    faces, owed = [], test.dice
    while owed:
        faces.append(next_face())
        owed -= not test.adds_a_die(faces[-1])
    return test.with_faces(tuple(faces))


def _read(draft: Draft, test: Test, typed: str) -> Test:
    text = typed.strip()
    if test.way is Way.ONE_DIE and text in map(str, range(1, SIDES + 1)):
        text = f"d{text}"
    total = {Way.ONE_DIE: Total.SUM, Way.OWN: Total.MARGIN}.get(test.way, Total.SUCCESSES)
    entry = read_dice(text, SIDES, test.dice, total)
    if entry.total is not None:
        if test.way is Way.OWN:
            return test.but(margin=entry.total)
        if test.way is not Way.ONE_DIE and entry.total < 0:
            raise InvalidCommand(say("error.negative_successes"))
        open_ended = test.way is Way.ONE_DIE or (test.dice and test.adds_a_die(SIDES))
        if entry.total > test.dice // test.dice_a_success and not open_ended:
            draft.refuse(say("refusal.total_too_high", total=entry.total, dice=test.dice))
        return test.but(margin=entry.total - test.threshold)
    if test.way is Way.OWN:
        raise InvalidCommand(say("error.type_margin"))
    expected = test.dice + sum(map(test.adds_a_die, entry.faces)) if test.dice else 0
    if test.dice <= len(entry.faces) < expected:
        draft.refuse(say("refusal.dice_six"))
    elif len(entry.faces) != expected:
        draft.refuse(
            say(
                "refusal.dice_count",
                expected=max(test.dice, min(expected, len(entry.faces) - 1)),
                typed=len(entry.faces),
            )
        )
    return test.with_faces(entry.faces)


def score_of(made: Test) -> Message:
    margin = made.margin or 0
    if made.way is Way.OWN:
        return say("score.margin", margin=margin)
    if made.way is Way.ONE_DIE:
        return say("score.total", count=margin + made.threshold, against=made.threshold)
    return say("score.successes", count=margin + made.threshold)


def make_test(draft: Draft, test: Test, typed: str | None, who: str) -> Test:
    """With the app's dice, or the table's. Forced, typed dice count just as they are."""
    if typed is None and test.way is Way.OWN:
        raise InvalidCommand(say("error.type_margin"))
    made = throw(test, lambda: draft.die(SIDES)) if typed is None else _read(draft, test, typed)
    if made.way is Way.OWN:
        draft.log("log.rolled_total", who=who, result=score_of(made))
    else:
        faces = " ".join(str(made.read(face)) for face in made.faces)
        draft.log("log.rolled" if faces else "log.rolled_total", who=who, result=score_of(made), faces=faces)
    return made
