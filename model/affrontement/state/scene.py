"""Plain questions about who is where, and in what shape."""

from model.affrontement.state.actions import BLOWS, IMPROVISED, IMPROVISED_BAND, LONGEST_THROW, Action, Span
from model.affrontement.state.defence import Defence, defence_of
from model.affrontement.state.fight import Announcement, Fight, Fighter, Phase
from model.affrontement.state.gear import Armoury, Weapon
from model.affrontement.state.gifts import Gift
from model.affrontement.state.options import HouseRules
from model.affrontement.state.sheet import Character, Condition
from model.board.grid import Grid, Square
from model.core.messages import InvalidCommand, say
from model.core.state import LARGEST_TOKEN
from model.fight.scene import BaseScene


class Scene(BaseScene):
    @property
    def rules(self) -> HouseRules:
        return self.state.get(HouseRules)

    @property
    def phase(self) -> Phase | None:
        fight = self.state.find(Fight)
        return fight.phase if fight else None

    @property
    def fighting(self) -> bool:
        return self.phase not in (None, Phase.OVER)

    @property
    def turn(self) -> int:
        return self.state.get(Fight).turn

    @property
    def fighters(self) -> list[Fighter]:
        return self.state.all(Fighter)

    def expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise InvalidCommand(say("error.phase"))

    def character(self, id: int) -> Character:
        return self.state.get(Character, id)

    def fighter(self, id: int) -> Fighter:
        return self.state.get(Fighter, id)

    def grid_for(self, id: int) -> Grid:
        grid = super().grid_for(id)
        return grid.unhindered() if self.character(id).rank(Gift.RAMBLER) else grid

    def squares_near(
        self, centre: Square, metres: int, among: dict[int, Square] | None = None
    ) -> dict[int, Square]:
        """Of the tokens that may lie within that many squares of it, however large they are."""
        (x, y), most, squares = centre, metres + LARGEST_TOKEN, self.squares() if among is None else among
        return {id: at for id, at in squares.items() if abs(at[0] - x) < most and abs(at[1] - y) < most}

    def is_out(self, id: int) -> bool:
        return self.character(id).is_out(self.rules)

    def has(self, id: int, condition: Condition) -> bool:
        return condition in self.character(id).conditions

    def holders(self, id: int) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.holds == id]

    def is_immobilised(self, id: int) -> bool:
        return self.has(id, Condition.IMMOBILISED) or bool(self.holders(id))

    def is_fit(self, id: int) -> bool:
        return not (self.is_out(id) or self.has(id, Condition.DAZED))

    def can_act(self, id: int) -> bool:
        return self.fighter(id).forced or self.is_fit(id)

    def acts(self, fighter: Fighter) -> bool:
        """In this turn. Once Annonce is closed, a fall or a daze no longer changes it."""
        return self.can_act(fighter.id) if self.phase is Phase.ANNOUNCE else fighter.acting

    def target(self, fighter: Fighter) -> int | None:
        target = fighter.allocation.target or fighter.announcement.target
        return target if self.in_fight(target) else None

    def wounds(self, action: Action) -> bool:
        """Whether its successes become Blessures."""
        return action in BLOWS or (action in IMPROVISED and self.rules.wits_wound)

    def weapon(self, id: int, announcement: Announcement) -> Weapon:
        arm = self.character(id).arm(announcement.weapon)
        return arm.gear if arm else self.state.get(Armoury).bare_hands

    def reach(self, id: int, announcement: Announcement) -> int | None:
        """The farthest that the action carries, in metres; none if only sight limits it."""
        span = announcement.spec.span
        if span is Span.WEAPON:
            return self.weapon(id, announcement).reach
        if span is Span.CONTACT:
            return 1
        if announcement.action is Action.THROW:
            return LONGEST_THROW
        return self.rules.social_range if span is Span.SIGHT else None

    def band(self, id: int, announcement: Announcement) -> int:
        return self.weapon(id, announcement).band or IMPROVISED_BAND

    def defence(self, id: int) -> Defence:
        fighter = self.state.find(Fighter, id)
        return defence_of(self.character(id), fighter.set_aside if fighter else 0)

    def exchange(self, id: int) -> list[Fighter]:
        """The other fighters linked to this one by who targets whom."""
        links = [{fighter.id, fighter.announcement.target or fighter.id} for fighter in self.fighters]
        members = {id}
        while joining := {other for link in links if link & members for other in link} - members:
            members |= joining
        return [fighter for fighter in self.fighters if fighter.id in members - {id}]

    def speaking_order(self) -> list[Fighter]:
        """The initiative holder, then by rising successes. Rows keep still until the last die is in."""
        fighters = self.fighters
        if self.phase is Phase.ANNOUNCE or any(fighter.must_roll for fighter in fighters):
            return sorted(fighters, key=lambda f: not f.announcement.initiative or not f.acting)
        return sorted(
            fighters,
            key=lambda f: (f.roll is None, not f.announcement.initiative, f.rolled),
        )
