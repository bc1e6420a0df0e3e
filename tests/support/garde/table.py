"""A game table for Garde's tests: dice are typed and ties are set, so nothing is left to chance."""

from model import apply, new_campaign
from model.board.board import Token, board_of
from model.campaign.commands import SetOption
from model.characters.joining import StartFight
from model.characters.recovery import Inflict
from model.characters.roster import AddCharacter
from model.core.conditions import Harm
from model.garde.commands.act import Attack, Engage, Feint, Pass
from model.garde.commands.fight import NextRound, RaiseGuards, SetOpeningGuard, SetTieDie
from model.garde.commands.gear import Equip
from model.garde.commands.resolve import RollTest
from model.garde.commands.sheet import ToggleBox
from model.garde.rules.dice import dice_count
from model.garde.rules.order import turn_order, whose_turn
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.maps.catalogue import HideBoard

HEROES, BRIGANDS = "Héros", "Adversaires"
SKILLS = dict.fromkeys(("dodge", "brawl", "dagger", "sword", "axe", "mace", "archery"), 6)


class Table:
    """Unless told otherwise everyone has Corps 3, Mental 2, 5 PA, a dagger, and 6 to dodge or strike.

    Its tests are pools, so that a number of successes can be typed.
    """

    def __init__(self, seed=1, **options):
        self.state = new_campaign("garde", seed=seed)
        self.lines = []
        for name, value in {"way": "pool", "morale": False, **options}.items():
            self.do(SetOption(name=name, value=value))

    def do(self, command, forced=False):
        outcome = apply(self.state, command, forced=forced)
        self.state = outcome.state
        self.lines += outcome.lines
        return outcome

    def add(self, name, side, at=None, gear=("dagger",), body=3, mind=2, points=5, **skills):
        """`points` picks the Sens du Combat that gives that many PA."""
        self.do(AddCharacter(name=name, side=side))
        blank = self.state.all(Character)[-1]
        skills = {**SKILLS, "combat_sense": min(12, max(0, 2 * points - body)), **skills}
        entities = [blank.but(body=body, mind=mind, skills=skills)]
        entities += [Token(id=blank.id, map=board_of(self.state).id, square=at)] if at else []
        self.state = self.state.patched({entity.key: entity for entity in entities})
        for key in gear:
            self.do(Equip(character=blank.id, gear=key))
        return blank.id

    def hero(self, at=None, name="Arty", **sheet):
        return self.add(name, HEROES, at, **sheet)

    def brigand(self, at=None, name="Brigand", **sheet):
        return self.add(name, BRIGANDS, at, **sheet)

    def open(self):
        self.do(StartFight(characters=tuple(character.id for character in self.state.all(Character))))

    def start(self, guards=None):
        """Nobody puts a point into the guard, but for those given."""
        if not self.scene.fighting:
            self.open()
        for fighter in self.scene.fighters:
            self.do(SetOpeningGuard(fighter=fighter.id, points=(guards or {}).get(fighter.id, 0)))
        self.do(RaiseGuards())
        self.settle_ties()

    def settle_ties(self):
        """They go to whoever was added first."""
        for place, fighter in enumerate(self.scene.fighters):
            self.do(SetTieDie(fighter=fighter.id, face=6 - place))

    def pass_all(self):
        while whose_turn(self.scene):
            self.do(Pass(fighter=whose_turn(self.scene)))

    def next_round(self):
        self.pass_all()
        self.do(NextRound())
        self.settle_ties()

    def roll(self, dice, who=None, forced=False):
        """The faces as text, or the successes as a number."""
        self.do(RollTest(fighter=who, typed=dice if isinstance(dice, str) else f"={dice}"), forced)

    def attack(self, who, target, dice=None, forced=False, **choices):
        self.do(Attack(fighter=who, target=target, **choices), forced)
        if dice is not None:
            self.roll(dice)

    def feint(self, who, target, dice=None, effort=1, complexity=1, **choices):
        self.do(Feint(fighter=who, target=target, effort=effort, complexity=complexity, **choices))
        if dice is not None:
            self.roll(dice)

    def exchange(self, first, second):
        """The successes of the attacker, then of the one who engaged."""
        self.roll(first)
        self.roll(second)

    def engage(self, attacker, defender, *successes):
        self.attack(attacker, defender)
        self.do(Engage())
        self.exchange(*successes)

    def mark(self, who, wounds=0, fatigue=0):
        """Clicks the first box of those levels."""
        for gauge, level in ((Gauge.WOUNDS, wounds), (Gauge.FATIGUE, fatigue)):
            if level:
                self.do(ToggleBox(character=who, gauge=gauge, box=(level, 0)))

    def harm(self, who, times=1, armoured=True, **scores):
        for _ in range(times):
            self.do(Inflict(characters=[who], harm=Harm(scores=scores, armoured=armoured)))

    @property
    def scene(self):
        return Scene(self.state)

    @property
    def waiting(self):
        return self.scene.waiting

    @property
    def order(self):
        return [fighter.id for fighter in turn_order(self.scene)]

    def sheet(self, who):
        return self.scene.character(who)

    def fighter(self, who):
        return self.scene.fighter(who)

    def points(self, *ids):
        found = tuple(self.fighter(id).points for id in ids)
        return found if len(ids) > 1 else found[0]

    def wounds(self, who):
        """The level of each marked box."""
        return sorted(level for level, _ in self.sheet(who).wounds)

    def fatigue(self, who):
        return sorted(level for level, _ in self.sheet(who).fatigue)

    def logged(self, key):
        return [dict(line.args) for line in self.lines if line.key == key]


def duel(apart=1, hero=None, brigand=None, guards=(0, 0), **options):
    """Arty at (5, 5) and, to the east, a brigand, in the first round. With `apart=None`, no board."""
    table = Table(**options)
    ids = table.hero((5, 5), **hero or {}), table.brigand((5 + (apart or 9), 5), **brigand or {})
    table.do(HideBoard(hidden=apart is None))
    table.start(dict(zip(ids, guards, strict=True)))
    return table, *ids


def melee(*points, **options):
    """Arty, a brigand and Brune, with that many PA, each within reach of the others."""
    table = Table(**options)
    ids = (
        table.hero((5, 5), points=points[0]),
        table.brigand((6, 5), points=points[1]),
        table.hero((5, 6), "Brune", points=points[2]),
    )
    table.start()
    return table, *ids


WOODCUTTER = {"gear": ["great_axe"], "points": 3}


SLOW = {"points": 2}


def dice_to_roll(table):
    return dice_count(table.waiting.tests[0])


def opening(options=None, **hero):
    table = Table(**options or {})
    ids = table.hero((5, 5), **hero), table.brigand((6, 5))
    table.open()
    return table, *ids


def alone(options=None, **sheet):
    table = Table(**options or {})
    return table, table.hero(**sheet)
