"""`escarmouche journal`. It needs no display, and only reads the campaign."""

import argparse

from gui.cli.offscreen import start_qt
from gui.document.screens import speak_of
from gui.journal.export import markdown, pdf
from gui.journal.reading import checking
from gui.journal.wording import paragraphs
from gui.text.language import tr
from model.core.messages import FileProblem, say
from model.exchange.files import check_output, write_output
from model.storage.campaign_file import read_campaign, read_journal, read_pictures


def write_journal(options: argparse.Namespace) -> None:
    path, out = options.campaign, options.out
    check_output(out)
    if (suffix := out.suffix.lower()) not in (".md", ".pdf"):
        raise FileProblem(say("export.journal_kind", file=str(out)))
    state = read_campaign(path)
    speak_of(state.rules)
    with checking(path):
        every = paragraphs(read_journal(path), state, options.players)
        if suffix == ".pdf":
            start_qt()
            data = pdf(
                state.name,
                every,
                state.rules,
                lambda name: read_pictures(path, [name]).get(name),
                options.players,
            )
        else:
            data = markdown(state.name, every)
    write_output(out, data)
    print(tr("Saved as {file}", file=out))
