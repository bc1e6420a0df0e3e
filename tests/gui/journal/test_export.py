"""How the journal falls on the pages of a PDF."""

from gui.journal.export import pdf
from gui.journal.wording import Paragraph, Style
from gui.text.sentences import Span
from tests.support.window.printed import pages_of, text_of


def test_no_page_ends_on_a_heading(qapp, tmp_path):
    every = []
    for number in range(400):
        styles = (Style.DAY, Style.TURN)[number % 2 :] + (Style.LINE,) * (1 + number % 3)
        every += [Paragraph(style, (Span(style.name.title()),), None) for style in styles]
    (path := tmp_path / "journal.pdf").write_bytes(pdf("Title", every, "garde", {}.get, False))
    pages = [text_of(page).split() for page in pages_of(path)]
    assert len(pages) > 10
    assert {page[-1] for page in pages} == {"Line"}
    assert sum(map(len, pages)) == 1 + len(every)
