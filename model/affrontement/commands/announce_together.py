"""One announcement for several fighters."""

from typing import Literal

from model.affrontement.commands.announce import Announce, incapacity
from model.affrontement.rules.turn.announcing import compose, refusals
from model.affrontement.state.fight import Announcement, Scene
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say


def _same_intention(scene: Scene, id: int, model: Announcement) -> Announcement:
    return compose(scene, id, model.action, model.attribute).but(intention=model.intention)


def _announce_if_able(draft: Draft, id: int, announcement: Announcement) -> None:
    if not incapacity(Scene(draft), id) and not refusals(Scene(draft), id, announcement):
        Announce(fighter=id, announcement=announcement).run(draft)


Part = Literal["intention", "ability", "target"]


class AnnounceTogether(Announce):
    """The others take that part of the announcement, with their own weapons. Those who cannot are skipped."""

    part: Part
    others: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        scene, model, label = Scene(draft), self.announcement, super().run(draft)
        others = [id for id in self.others if id != self.fighter and scene.in_fight(id)]
        for id in others:
            own = scene.fighter(id).announcement
            if self.part == "intention":
                _announce_if_able(draft, id, _same_intention(scene, id, model))
            elif self.part == "ability" and own.rolls:
                _announce_if_able(draft, id, own.but(ability=model.ability))
            elif self.part == "target" and own.takes_target and id != model.target:
                _announce_if_able(draft, id, own.aimed_at(model.target))
        return say("step.announce_together", count=len(others) + 1) if others else label


class AnnounceForSide(Command):
    """Every ally who can does the same, each with their own weapon and the nearest enemy."""

    fighter: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        model = scene.fighter(self.fighter).announcement
        for ally in scene.allies(self.fighter):
            copy = _same_intention(scene, ally, model)
            armed = copy.weapon or model.weapon
            _announce_if_able(draft, ally, copy if armed else copy.but(ability=model.ability))
        return say("step.announce_side", who=scene.name(self.fighter))
