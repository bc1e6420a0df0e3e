"""Gestures that apply to every selected fighter."""

from functools import partial

from gui.document.document import CampaignDocument
from gui.text.language import signed, tr
from gui.text.wording import word
from gui.widgets.menu import Menu
from model import Command
from model.core.messages import say
from model.garde.commands.act import Pass, PassTogether, free_to_pass
from model.garde.commands.fight import SetSituation
from model.garde.state.scene import Scene


def with_selected(document: CampaignDocument, command: Command) -> Command:
    """A pass takes along those who are selected with the fighter. Any other command stays as it is."""
    if not isinstance(command, Pass):
        return command
    others = free_to_pass(Scene(document.state), document.allies_with(command.fighter)[1:])
    return PassTogether(fighter=command.fighter, others=tuple(others)) if others else command


def fill_situation(menu: Menu, document: CampaignDocument, id: int) -> None:
    scene, submit = Scene(document.state), document.submit
    fighter = scene.fighter(id)
    own = SetSituation(fighters=tuple(filter(scene.in_fight, document.allies_with(id))))
    surprise = own.but(surprises=not fighter.surprises)
    menu.item(word(say("term.surprise")), partial(submit, surprise), ticked=fighter.surprises)
    menu.item(
        tr("Surprise, for the whole side"), partial(submit, surprise.but(fighters=(id, *scene.allies(id))))
    )
    menu.heading(tr("Other bonus to action points"))
    for bonus in range(3, -4, -1):
        text = signed(bonus) if bonus else "0"
        menu.item(text, partial(submit, own.but(situation=bonus)), ticked=bonus == fighter.situation)
