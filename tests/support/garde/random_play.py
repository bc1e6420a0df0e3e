"""A GM who clicks anywhere in a Garde fight, and now and then just presses Enter."""

from functools import cache

from model import new_campaign
from model.campaign import commands as shared
from model.characters import joining, roster
from model.characters.gear_commands import EditGear
from model.characters.joining import StartFight
from model.garde.commands import act, fight, resolve, sheet, traits
from model.garde.commands.gear import Equip, RemoveWeapon
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import likely_target
from model.garde.rules.rush import smallest_rush
from model.garde.rules.wielding import on_the_ground
from model.garde.state.fight import Deed, PendingHit, PendingRoll, Phase
from model.garde.state.gear import Score, shipped_armours, shipped_weapons
from model.garde.state.options import OPTIONS, Way
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.garde.state.skills import shipped_skills
from model.garde.tactics.default_action import default_action
from model.maps import editing
from model.maps.catalogue import HideBoard, ResizeBoard
from model.maps.token_commands import PlaceToken, TurnToken
from tests.support.affrontement.random_play import CROWD, Clicker, play
from tests.support.garde.table import BRIGANDS, HEROES, Table
from tests.support.improvising import improvise


def opening_state(seed):
    """The demo or, for every other seed, a tight knot of quick fighters who can afford to engage."""
    if seed % 2 == 0:
        return new_campaign("garde", demo=True, seed=seed)
    table = Table(
        seed, gentle_margin=True, engagement_lasts=seed % 4 == 1, way=list(Way)[seed // 2 % len(Way)]
    )
    for x in (5, 6):
        table.hero((x, 5), points=7, gear=["dagger", "mail"])
        table.brigand((x, 6), points=7, gear=["dagger", "padded_leather"])
    table.start()
    return table.state


def enter(scene, margin=1, **picked):
    """What the app proposes, with a margin typed where the table rolls its own way."""
    command = default_action(scene.state, **picked)
    tests = scene.waiting.tests if isinstance(scene.waiting, PendingRoll) else ()
    if isinstance(command, resolve.RollTest) and any(t.way is Way.OWN and t.margin is None for t in tests):
        return command.but(typed=str(margin))
    return command


class Whim(Clicker):
    scene = Scene

    def command(self):
        characters = self.state.all(Character)
        if len(characters) < 3:
            return roster.AddCharacter(name="Badaud", side=self.pick([HEROES, BRIGANDS]))
        if self.coin(0.1):
            return improvise(self)
        if self.coin(0.2):
            return self.pick([self.on_a_sheet, self.at_the_table])()
        if not self.scene.fighting:
            return StartFight(characters=[character.id for character in characters[:CROWD]])
        if not self.scene.fighters:
            return fight.EndFight()
        if self.scene.is_won and self.coin(0.8):
            return sheet.Heal(character=self.anyone(), gauge=self.pick(list(Gauge)))
        return self.in_the_fight()

    def in_the_fight(self):
        """Only what the fighters do: no hand of the GM's gives points back."""
        if self.coin(0.25):
            return enter(self.scene, self.number(-2, 3))
        if self.scene.phase is Phase.OPENING:
            return fight.SetOpeningGuard(
                fighter=self.fighter(), points=self.number(0, 4), others=[self.anyone()]
            )
        if isinstance(self.scene.waiting, PendingRoll):
            return act.Engage() if self.coin() else self.rolling()
        if isinstance(self.scene.waiting, PendingHit):
            spread = resolve.SpreadMargin(score=self.pick(list(Score)), added=self.number(0, 4))
            return self.pick([spread, spread, resolve.SpreadForTheBest(), resolve.ApplyHit()])
        return self.acting()

    def typed(self):
        faces = " ".join(str(self.number(1, 6)) for _ in range(self.number(1, 8)))
        return self.pick([None, faces, f"={self.number(-1, 5)}", "+2"])

    def rolling(self):
        return resolve.RollTest(fighter=self.pick([None, self.scene.waiting.target]), typed=self.typed())

    def changing_weapon(self, who):
        if on_the_ground(self.scene) and self.coin():
            return act.PickUp(fighter=who, thing=self.pick(on_the_ground(self.scene)), drop=self.coin())
        weapon = self.pick(["fist", *self.scene.character(who).weapons])
        return act.Wield(fighter=who, weapon=weapon, drop=self.coin())

    def acting(self):
        who = whose_turn(self.scene) if whose_turn(self.scene) and self.coin(0.8) else self.fighter()
        other, some, sloppy = self.fighter(), self.number(1, 3), self.coin(0.3)
        if self.scene.engagement(who) and self.coin():
            return act.Oppose(fighter=who) if self.coin(0.8) else act.BreakOff(fighter=who)
        if self.coin(0.12):
            return self.changing_weapon(who)
        if self.coin(0.04):
            test = self.pick([None, sheet.RollFromSheet(character=who, skill="dodge", difficulty=2)])
            return act.FreeAction(fighter=who, what="Coupe la corde", points=some - 1, test=test)
        if self.coin(0.02):
            return act.PassTogether(fighter=who, others=[other, self.anyone()])
        return self.pick(
            [
                act.Attack(fighter=who, target=other, sloppy=sloppy),
                act.Attack(fighter=who, target=likely_target(self.scene, who) or other),
                act.Feint(
                    fighter=who, target=other, sloppy=sloppy, effort=some, complexity=self.number(1, 6)
                ),
                act.Move(fighter=who, waypoints=[self.near(who) for _ in range(some - 1)]),
                self.pick([act.Prepare, act.FillGuard, act.MendGuard])(fighter=who, points=some),
                act.SaveUp(fighter=who, deed=self.pick(list(Deed)), effort=self.number(0, 6)),
                act.Rush(
                    fighter=other, extra=self.pick([0, some, min(30, smallest_rush(self.scene, other))])
                ),
                act.Pass(fighter=who) if self.coin() else fight.NextRound(),
            ]
        )

    def on_a_sheet(self):
        who, gauge, degree = self.anyone(), self.pick(list(Gauge)), self.number(1, 6)
        skill, weapon = self.pick(list(shipped_skills())), self.pick(list(shipped_weapons().values()))
        return self.pick(
            [
                self.pick([traits.SetBody, traits.SetMind])(character=who, degree=degree),
                traits.SetSkill(character=who, skill=skill, value=self.pick([None, 0, 5, 12])),
                traits.AddSkill(character=who, name=self.pick(["epee", "Danse 🗡", "12"])),
                traits.ChooseSkills(character=who, **{self.pick(["analysis_skill", "guard_skill"]): skill}),
                sheet.ToggleBox(character=who, gauge=gauge, box=(degree, self.number(0, 1))),
                sheet.MarkGuard(character=who, guard_filled=degree, guard_damage=self.number(0, 9)),
                sheet.Heal(character=who, gauge=gauge, one_box=self.coin()),
                Equip(character=who, gear=self.pick([weapon.key, self.pick(list(shipped_armours()))])),
                RemoveWeapon(character=who, weapon=weapon.key),
                EditGear(gear=weapon.but(inertia=degree, handling=self.number(-2, 2))),
                sheet.RollFromSheet(character=who, skill=skill, difficulty=degree, typed=self.typed()),
                shared.Describe(character=who, name=self.pick(["<b>Bob", "12", "Maël 🗡"])),
                shared.SetSide(character=who, side=self.pick([HEROES, BRIGANDS, "Guet"])),
            ]
        )

    def at_the_table(self):
        who, option = self.anyone(), self.pick(OPTIONS)
        value = self.number(1, 6) if option.span else self.pick(option.choices or (False, True))
        crowded = len(self.state.all(Character)) >= CROWD
        return self.pick(
            [
                joining.Join(character=who),
                joining.Leave(fighter=who) if self.coin() else roster.DeleteCharacter(character=who),
                joining.CloseSummary() if crowded else roster.DuplicateCharacter(character=who),
                fight.EndFight() if self.coin(0.3) else TurnToken(character=who, facing=self.number(0, 7)),
                PlaceToken(character=who, square=self.near(self.anyone())),
                fight.SetSituation(fighters=[who], surprises=self.coin(), situation=self.number(-4, 4)),
                fight.SetPoints(fighter=who, points=self.number(0, 9)),
                fight.SetTieDie(fighter=who, face=self.number(1, 6)),
                shared.SetOption(name=option.name, value=value),
                editing.BlockSquares(squares={self.near(who), self.near(who)}, blocked=self.coin(0.7)),
                editing.RoughenSquares(squares={self.near(who) for _ in range(9)}, difficult=self.coin(0.8)),
                ResizeBoard(width=self.number(6, 20), height=self.number(4, 10)),
                HideBoard(hidden=self.coin(0.4)),
            ]
        )


STEPS = 300


LEGAL, FORCED = range(8), range(8, 12)


@cache
def game(seed):
    """A forced command that raises anything but `InvalidCommand` fails every test of its seed."""
    return list(play(opening_state(seed), seed, STEPS, forcing=0.7 if seed in FORCED else 0, gm=Whim))
