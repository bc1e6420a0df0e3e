"""The GM's ways to hold something up to the players."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument, Refusal
from gui.text.language import tr
from gui.widgets import file_dialogs
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.campaign.handout import Handout
from model.campaign.handout_commands import ShowHandout, TakeHandoutAway
from model.characters.portraits import read_handout
from model.core.messages import FileProblem
from model.core.state import BaseCharacter


def _show_picture(parent: QWidget, document: CampaignDocument) -> None:
    if path := file_dialogs.picture_to_open(parent):
        try:
            name = document.session.store_picture(read_handout(path))
        except FileProblem as problem:
            document.refused.emit(Refusal(problem.reason))
        else:
            document.submit(ShowHandout(picture=name))


def fill_showing(menu: Menu, document: CampaignDocument) -> None:
    def show_text(text: str) -> None:
        document.submit(ShowHandout(text=text))

    menu.item(tr("A picture…"), partial(_show_picture, menu.owner, document))
    menu.item(tr("A few lines…"), partial(ask_text, menu.owner, tr("What do the players read?"), show_text))
    if (one := document.state.find(BaseCharacter, document.selected)) and one.portrait:
        portrait = ShowHandout(picture=one.portrait, text=one.name)
        menu.item(tr("Portrait: {who}", who=one.name), partial(document.submit, portrait))
    shown = document.state.find(Handout) is not None
    menu.item(tr("Take it away"), partial(document.submit, TakeHandoutAway()), enabled=shown)
