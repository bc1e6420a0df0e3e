"""What the menus and the journal's window do with the journal."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument, Refusal
from gui.exchange.actions import export
from gui.journal.export import markdown, pdf
from gui.journal.reading import checking, read_paragraphs
from gui.journal.wording import Paragraph, as_text, recap_text
from gui.players.controller import PlayersController
from gui.text.language import tr
from gui.widgets.menu import Menu
from model.campaign.commands import Retract
from model.campaign.handout import Handout
from model.campaign.handout_commands import ShowRecap, TakeHandoutAway
from model.core.messages import say
from model.journal.chapters import Chapter, chapters_of
from model.journal.recap import last_evening


def whole_text(document: CampaignDocument, for_players: bool = False) -> str:
    every: list[Paragraph] = []
    document.read_log(lambda: every.extend(read_paragraphs(document.session, for_players)))
    return as_text(every)


def copy_journal(document: CampaignDocument, for_players: bool = False) -> None:
    QGuiApplication.clipboard().setText(whole_text(document, for_players))


def _export(widget: QWidget, document: CampaignDocument, suffix: str, for_players: bool) -> None:
    session, state = document.session, document.state

    def content() -> bytes:
        every = read_paragraphs(session, for_players)
        with checking(session.path):
            return (
                markdown(state.name, every)
                if suffix == "md"
                else pdf(state.name, every, state.rules, session.picture, for_players)
            )

    name = (
        tr("{name}, the players’ journal", name=state.name)
        if for_players
        else tr("{name}, journal", name=state.name)
    )
    export(
        widget,
        tr("Export the journal"),
        f"{name}.{suffix}",
        f"{'Markdown' if suffix == 'md' else 'PDF'} (*.{suffix})",
        content,
    )


def fill_exports(menu: Menu, widget: QWidget, document: CampaignDocument) -> None:
    for text, suffix, for_players in (
        (tr("All of it, as PDF…"), "pdf", False),
        (tr("All of it, as Markdown…"), "md", False),
        (tr("What the players know, as PDF…"), "pdf", True),
        (tr("What the players know, as Markdown…"), "md", True),
    ):
        menu.item(text, partial(_export, widget, document, suffix, for_players))


def offer_retraction(menu: Menu, document: CampaignDocument, told: str | None) -> None:
    if told:
        menu.item(tr("Take it back from the players"), partial(document.submit, Retract(text=told)))


def show_recap(document: CampaignDocument) -> None:
    """A second time, it takes it away."""
    if (handout := document.state.find(Handout)) and handout.is_recap:
        document.submit(TakeHandoutAway())
        return

    def show() -> None:
        with checking(document.session.path):
            recap = last_evening(document.state, chapters_of(document.session.steps(), for_players=True))
            text = recap_text(recap, document.state.rules) if recap else ""
        if not text:
            document.refused.emit(Refusal(say("error.nothing_to_recall")))
        elif document.submit(ShowRecap(text=text)):
            PlayersController.of(document).open()

    document.read_log(show)


def replay(widget: QWidget, document: CampaignDocument, chapter: Chapter | None = None) -> None:
    """By default the last fight."""
    from gui.journal.replay_window import ReplayWindow

    def show() -> None:
        with checking(document.session.path):
            fights = (
                [chapter]
                if chapter
                else [c for c in chapters_of(document.session.steps()) if c.can_be_replayed]
            )
            window = ReplayWindow(widget, document, fights[-1]) if fights else None
        if window:
            window.begin()
        else:
            document.refused.emit(Refusal(say("error.nothing_to_replay")))

    document.read_log(show)
