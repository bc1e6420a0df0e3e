"""A sheet reduced to the numbers that tactics weigh, and how each temperament weighs them."""

from typing import NamedTuple

from model.core.command import Command
from model.core.memo import by_identity
from model.core.messages import Message
from model.core.state import Temperament
from model.garde.rules.dice import skill_test
from model.garde.rules.guard import Guard, guard_of
from model.garde.rules.margin import Victim
from model.garde.state.gear import Armoury, Weapon
from model.garde.state.options import USUAL_WAY, HouseRules, Way
from model.garde.state.sheet import Character
from model.garde.tactics.evaluation import Dice, weakness


class Decision(NamedTuple):
    """What the app chose for a fighter, and why. With no command, it chose to do nothing."""

    who: int
    command: Command | None
    reason: Message


class Style(NamedTuple):
    # What harm taken weighs against harm dealt.
    fear: float = 1
    # For how many rounds a raised guard, and a breach in another's, are expected to serve.
    guard_rounds: float = 1.5
    breach_rounds: float = 2


STYLES = {
    None: Style(),
    Temperament.BRUTE: Style(fear=0.5, guard_rounds=0.8, breach_rounds=0),
    Temperament.MINDLESS: Style(fear=0.5, guard_rounds=0.8, breach_rounds=0),
    Temperament.CAREFUL: Style(fear=1.6, guard_rounds=6),
    Temperament.SKIRMISHER: Style(fear=1.2, guard_rounds=1),
    Temperament.LEADER: Style(),
}


class Arms(NamedTuple):
    weapon: Weapon
    scores: tuple[int, ...]
    dice: Dice


class Profile(NamedTuple):
    sheet: Character
    style: Style
    arms: Arms
    victim: Victim
    weakness: int
    guard: Guard
    move_cost: int

    @property
    def is_reckless(self) -> bool:
        return self.sheet.temperament is not None and self.sheet.temperament.is_reckless


def way_of(way: Way) -> Way:
    """Nothing is known of the table's own way, so it is judged like the default."""
    return USUAL_WAY if way is Way.OWN else way


def arms_of(character: Character, weapon: Weapon, rules: HouseRules) -> Arms:
    test = skill_test(character, way_of(rules.way), weapon.skill, difficulty=0)
    return Arms(weapon, weapon.figures, Dice(test.way, test.bonus, test.cap))


@by_identity(512)
def profile_of(character: Character, armoury: Armoury, rules: HouseRules) -> Profile:
    armour = armoury.armours[character.armour]
    arms = arms_of(character, armoury.weapons[character.in_hand], rules)
    style, victim = STYLES[character.temperament], Victim.of(character, armour, rules)
    return Profile(character, style, arms, victim, weakness(victim), guard_of(character), armour.inertia)
