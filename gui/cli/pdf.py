"""`escarmouche pdf`. It needs no display, and only reads the campaign, which may be open in a window."""

import argparse
from pathlib import Path

from PySide6.QtGui import QPixmap

from gui.cli.offscreen import start_qt
from gui.cli.portraits import read_portraits
from gui.document.screens import screens, speak_of
from gui.printing import pages
from gui.printing.pdf import Page, save
from gui.text.language import tr
from model import FileProblem, read_campaign
from model.core.messages import say
from model.core.state import BaseCharacter, Campaign
from model.exchange.files import check_output


def _sheets(state: Campaign, path: Path) -> list[Page]:
    characters = state.all(BaseCharacter)
    stored = read_portraits(path, state, characters)
    portraits: dict[str | None, QPixmap] = {}
    for name, data in stored.items():
        if (pixmap := QPixmap()).loadFromData(data):
            portraits[name] = pixmap
    return pages.sheets(state, (character.id for character in characters), portraits.get)


def write_pdf(options: argparse.Namespace) -> None:
    check_output(out := options.out)
    state = read_campaign(options.campaign)
    speak_of(state.rules)
    if options.cards and not screens(state.rules).cut_outs:
        cause = tr("{rules} is played without cards", rules=state.rules.capitalize())
        raise FileProblem(say("file.unwritable", file=str(out), cause=cause))
    start_qt()
    chosen = (pages.decks(state) if options.cards else []) + (
        pages.blank_sheet(state) if options.blank else []
    )
    chosen = chosen or _sheets(state, Path(options.campaign))
    save(out, chosen or pages.blank_sheet(state), state.name)
    if chosen:
        print(tr("Wrote {file}: {count:# page|# pages}.", file=out, count=len(chosen)))
    else:
        print(tr("The campaign has no characters, so {file} is a blank sheet.", file=out))
