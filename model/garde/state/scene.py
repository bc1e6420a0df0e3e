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
    def waiting(self) -> PendingRoll | PendingHit | None:
        fight = self.state.find(Fight)
        return fight.waiting if fight and fight.phase is not Phase.OVER else None

    def expect_nothing_waiting(self) -> None:
        self.during(Phase.PLAY)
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

    def pays_for_actions(self, id: int) -> bool:
        """Moving and changing weapons are free outside the rounds, for the fallen, and on arriving."""
        playing = self.phase is Phase.PLAY and self.in_fight(id)
        return playing and not self.is_out(id) and not self.fighter(id).just_arrived

    def weapon(self, id: int) -> Weapon:
        return self.state.get(Armoury).weapons[self.character(id).in_hand]

    def armour(self, id: int) -> Armour:
        return self.state.get(Armoury).armours[self.character(id).armour]

    def engagement(self, id: int | None) -> Engagement | None:
        return next((found for found in self.state.all(Engagement) if id in found.pair), None)
