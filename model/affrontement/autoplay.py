"""A fight that nobody plays."""

from collections.abc import Collection, Sequence

from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.commands.cards import ChooseSide
from model.affrontement.commands.fight import StartFight
from model.affrontement.commands.turn import NextTurn, Resolve, RollAll
from model.affrontement.fight import Phase
from model.affrontement.options import HouseRules
from model.affrontement.scene import Scene
from model.affrontement.steeling import dilemma
from model.autoplay import Autoplay
from model.campaign import Campaign
from model.commands import Command
from model.draft import Draft


def _prepare(draft: Draft, fighters: Sequence[int]) -> None:
    draft.edit(HouseRules, real_cards=False)
    if not Scene(draft).fighting:
        StartFight(characters=tuple(fighters)).run(draft)


def _next_command(state: Campaign, aimless: Collection[int]) -> Command | None:
    scene = Scene(state)
    if asked := dilemma(state):
        return ChooseSide(lay_down=asked.lay_down)
    if scene.phase is Phase.ADAPT:
        return RollAll() if any(fighter.must_roll for fighter in scene.fighters) else Resolve()
    if scene.decided:
        return None
    return CloseAnnouncements() if scene.phase is Phase.ANNOUNCE else NextTurn()


AUTOPLAY = Autoplay(_prepare, _next_command, lambda state: Scene(state).turn)
