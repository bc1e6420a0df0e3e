"""Looks up what is stored about a fight: its phase, its fighters and what they hold."""

from model.core.messages import InvalidCommand, say
from model.fight.scene import BaseScene
from model.garde.state.fight import Engagement, Fight, Fighter, PendingHit, PendingRoll, Phase
from model.garde.state.gear import Armour, Armoury, Weapon
from model.garde.state.options import HouseRules
from model.garde.state.sheet import Character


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
        return self.state.get(Character, id).is_out

    @property
    def decided(self) -> bool:
        """The shared answer, found sooner: it stops at the first opponent who is standing."""
        fighters = self.fighters
        first = next((self.side(f.id) for f in fighters if not self.is_out(f.id)), None)
        return all(self.side(f.id) == first or self.is_out(f.id) for f in reversed(fighters))

    def weapon(self, id: int) -> Weapon:
        return self.state.get(Armoury).weapons[self.character(id).in_hand]

    def armour(self, id: int) -> Armour:
        return self.state.get(Armoury).armours[self.character(id).armour]

    def engagement(self, id: int | None) -> Engagement | None:
        return next((found for found in self.state.all(Engagement) if id in found.pair), None)
