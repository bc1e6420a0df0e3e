"""Plain questions about who is where, and in what shape."""

from typing import Self

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fight, Fighter, Phase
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

    def during(self, phase: Phase) -> Self:
        """For a command that makes sense only in that phase."""
        if self.phase is not phase:
            raise InvalidCommand(say("error.phase"))
        return self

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
        """The squares of the tokens that may be within that distance, allowing for the largest size."""
        (x, y), most, squares = centre, metres + LARGEST_TOKEN, self.squares() if among is None else among
        return {id: at for id, at in squares.items() if abs(at[0] - x) < most and abs(at[1] - y) < most}

    def is_out(self, id: int) -> bool:
        return self.character(id).is_out(self.rules)

    def has(self, id: int, condition: Condition) -> bool:
        return condition in self.character(id).conditions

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

    def victim(self, fighter: Fighter, *actions: Action) -> Character | None:
        """The target, if the fighter's action was one of these and a success landed."""
        if fighter.landed and fighter.announcement.action in actions:
            return self.state.find(Character, self.target(fighter))
        return None
