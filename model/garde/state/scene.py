"""Plain questions about a fight: whose turn it is, what they hold, and whom they reach."""

from model.board.cover import Cover
from model.board.grid import Square
from model.core.messages import InvalidCommand, Message, say
from model.dice.sums import Term, terms
from model.fight.scene import BaseScene
from model.garde.state.degrees import HIGHEST, as_degree
from model.garde.state.fight import Engagement, Fight, Fighter, PendingHit, PendingRoll, Phase
from model.garde.state.gear import Armour, Armoury, Weapon
from model.garde.state.options import HouseRules
from model.garde.state.sheet import Character
from model.garde.state.skills import skill_term

COVER_MALUS = {Cover.CORNER: 1, Cover.BREASTWORK: 2, Cover.SLIT: 3}
_LAST_BOXES = frozenset({(HIGHEST, 0), (HIGHEST, 1)})


class Scene(BaseScene):
    @property
    def rules(self) -> HouseRules:
        return self.state.get(HouseRules)

    @property
    def fight(self) -> Fight:
        return self.state.get(Fight)

    @property
    def phase(self) -> Phase | None:
        fight = self.state.find(Fight)
        return fight.phase if fight else None

    @property
    def fighting(self) -> bool:
        return self.phase in (Phase.OPENING, Phase.PLAY)

    @property
    def waiting(self) -> PendingRoll | PendingHit | None:
        fight = self.state.find(Fight)
        return fight.waiting if fight and fight.phase is not Phase.OVER else None

    def expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise InvalidCommand(say("error.phase"))

    def expect_nothing_waiting(self) -> None:
        self.expect(Phase.PLAY)
        if self.waiting:
            raise InvalidCommand(say("error.finish_action", who=self.name(self.waiting.actor)))

    @property
    def fighters(self) -> list[Fighter]:
        return self.state.all(Fighter)

    def fighter(self, id: int) -> Fighter:
        return self.state.get(Fighter, id)

    def character(self, id: int) -> Character:
        return self.state.get(Character, id)

    def is_out(self, id: int) -> bool:
        """The sheet's own answer, by a short cut: nothing is asked more often."""
        sheet = self.state.get(Character, id)
        return not (_LAST_BOXES.isdisjoint(sheet.wounds) and _LAST_BOXES.isdisjoint(sheet.fatigue))

    @property
    def decided(self) -> bool:
        fighters = self.fighters
        first = next((self.side(f.id) for f in fighters if not self.is_out(f.id)), None)
        return all(self.side(f.id) == first or self.is_out(f.id) for f in reversed(fighters))

    def weapon(self, id: int) -> Weapon:
        return self.state.get(Armoury).weapons[self.character(id).in_hand]

    def armour(self, id: int) -> Armour:
        return self.state.get(Armoury).armours[self.character(id).armour]

    def point_terms(self, id: int) -> list[Term]:
        """First (Corps + analysis) / 2, then what is added to it."""
        character, fighter = self.character(id), self.state.find(Fighter, id)
        skill = character.analysis_skill
        base = say(
            "term.analysis", body=character.body, skill=skill_term(skill), rating=character.skill(skill)
        )
        return [
            Term(label=base, value=as_degree(character.body + character.skill(skill))),
            *terms(
                (say("term.handling"), self.weapon(id).handling),
                (say("term.surprise"), self.rules.surprise_bonus if fighter and fighter.surprises else 0),
                (say("term.situation"), fighter.situation if fighter else 0),
                (say("term.wounds"), -character.wound_malus),
            ),
        ]

    def action_points(self, id: int) -> int:
        """What a new round would give."""
        return 0 if self.is_out(id) else max(1, sum(term.value for term in self.point_terms(id)))

    def by_rank(self) -> list[Fighter]:
        return sorted(self.fighters, key=lambda fighter: (-fighter.rank, -fighter.tie_die, -fighter.tie_lot))

    def order(self) -> list[Fighter]:
        """Those who may still act this round, the first to do so first."""
        return (
            [fighter for fighter in self.by_rank() if fighter.is_in_order] if self.phase is Phase.PLAY else []
        )

    @property
    def actor(self) -> int | None:
        """The first of the order, found without sorting it."""
        if waiting := self.waiting:
            return waiting.actor
        first, best = None, (0, 0, 0)
        for f in self.fighters if self.phase is Phase.PLAY else ():
            if f.points and f.points + f.rush >= best[0] and f.is_in_order:
                first, best = (
                    (f.id, place) if (place := (f.rank, f.tie_die, f.tie_lot)) > best else (first, best)
                )
        return first

    def engagement(self, id: int | None) -> Engagement | None:
        return next((found for found in self.state.all(Engagement) if id in found.pair), None)

    def shortfall(self, id: int, here: Square | None, there: Square | None, target: int) -> Message | None:
        """Why this fighter's weapon does not carry between these squares, if it does not."""
        if here is None or there is None:
            return None
        grid, weapon = self.grid, self.weapon(id)
        here, there = self.between(id, here, target, there)
        if (distance := grid.distance(here, there)) > weapon.reach:
            return say("miss.too_far", distance=distance, reach=weapon.reach)
        return (
            say("miss.obstacle") if (grid.hiding if weapon.shoots else grid.obstacles)(here, there) else None
        )

    def gap(self, id: int, target: int) -> Message | None:
        return self.shortfall(id, self.square(id), self.square(target), target)

    def cover_malus(self, id: int, target: int) -> int:
        """Our rule: the post has no shooting. It comes off the shooter's test."""
        sheltered = self.shelter(id, target) if self.weapon(id).shoots and self.rules.cover_counts else None
        return COVER_MALUS[sheltered.cover] if sheltered else 0

    def likely_target(self, id: int) -> int | None:
        """Someone in reach if there is one: the last target if possible, else the nearest."""
        last = self.fighter(id).target
        return min(
            self.enemies(id),
            key=lambda enemy: (1, False) if self.gap(id, enemy) else (0, enemy != last),
            default=None,
        )
