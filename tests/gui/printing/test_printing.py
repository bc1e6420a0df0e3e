"""Sheets and cards as PDF: what the pages hold, the menu, and the command."""

import os
import subprocess
import sys
from argparse import Namespace
from collections import Counter
from itertools import chain

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, qGray

from gui.affrontement.explain import card_effect
from gui.affrontement.printing.decks import cut_outs, defence_stock
from gui.app import launch
from gui.cli.pdf import write_pdf
from gui.document.screens import speak_of
from gui.printing import pages
from gui.printing.cards import card_pages, place_of
from gui.printing.pdf import MM, PAGE, render
from gui.text.language import set_language
from gui.text.wording import word
from gui.widgets.art import painting
from model import FileProblem, create_campaign, new_campaign
from model.affrontement.rules.defence import defence_of
from model.affrontement.state.cards import MAKE_UP, Face, Pile
from model.campaign.commands import SetPortrait
from model.characters.portraits import read_portrait
from model.core.resources import RESOURCES
from model.core.state import BaseCharacter
from model.rulesets.registry import RULESETS
from tests.support.window.printed import LONG_NAME, SENTENCE, Proof, laden, pages_of, text_of, with_changes

each_ruleset = pytest.mark.parametrize("rules", RULESETS)


@pytest.fixture(autouse=True)
def _fonts(qapp, home):
    launch.application()


def sheet_of(state, id):
    speak_of(state.rules)
    (page,) = pages.sheets(state, [id], lambda _name: None) if id else pages.blank_sheet(state)
    return page


def printed_text(state, id):
    (page,) = pages_of(render([sheet_of(state, id)], "title"))
    return text_of(page)


def saved_demo(folder, rules="garde", demo=True):
    path = folder / "party.escarmouche"
    create_campaign(path, new_campaign(rules, "Party", demo=demo))
    return path


def run(campaign, out, blank=False, cards=False):
    write_pdf(Namespace(campaign=campaign, out=out, blank=blank, cards=cards))
    return pages_of(out)


def test_an_affrontement_sheet_holds_everything_but_a_face_down_card():
    text = printed_text(*laden("affrontement", 4))
    for expected in (
        *(LONG_NAME, "Dexterity (2 in this gear)", "9 HP", "Face down · −1 die ×2 · Prone", "Fortune"),
        *("Social weakness Influence", "Purse 1234 crowns", "Unspent 11", "Spent 9", "Strength <b>Wilhelmin"),
        *("Tough as nails ×2", "Don 1", "reach 1 m", "Opening 6", "Protection 9", "Wear 3", SENTENCE.strip()),
    ):
        assert expected in text
    assert word(Face.ALARM) not in text


def test_a_garde_sheet_holds_everything():
    text = printed_text(*laden("garde", 2))
    for expected in (
        *(LONG_NAME, "Body 3 · Respectable", "Actions −3 · Dice capped at 4", "2 a round", "Potential 3"),
        *("Dagger 8 · Masterful", "Dagger Dagger 8 2 3 1 1 2 0 1 m", "Padded leather 2 3 2", "Unspent 11"),
    ):
        assert expected in text


def test_there_is_a_box_for_each_that_the_rules_give():
    garde, affrontement = (new_campaign(rules, demo=True) for rules in ("garde", "affrontement"))
    arty, ysolde = garde.all(BaseCharacter)[0], affrontement.all(BaseCharacter)[0]
    assert len(Proof(sheet_of(garde, arty.id)).boxes) == 9 + 9 + 6
    wounds, upsets, endurance, willpower, conditions, wear = 7 + 1, 6 + 1, 9, 6, 6, 3
    boxes = Proof(sheet_of(affrontement, ysolde.id)).boxes
    assert len(boxes) == wounds + upsets + endurance + willpower + conditions + wear


@each_ruleset
@pytest.mark.parametrize(
    ("code", "count", "notes"),
    [
        ("fr", None, ""),
        ("en", 0, ""),
        ("fr", 5, "🙂 a\tb\n\n" * 20),
        ("en", 20, "x" * 9000),
        ("fr", 150, SENTENCE * 1200),
    ],
    ids=["blank", "bare", "usual", "crowded", "absurd"],
)
def test_nothing_overlaps_or_leaves_the_page(rules, code, count, notes):
    set_language(code)
    state, id = laden(rules, count or 0, notes, code)
    proof = Proof(sheet_of(state, None if count is None else id))
    printable = PAGE.adjusted(10 * MM, 10 * MM, -10 * MM, -10 * MM)
    assert len(proof.texts) > 40
    assert proof.overlaps() == []
    assert [name for name, rect in proof.marks if not printable.contains(rect)] == []


@each_ruleset
def test_a_sheet_shrinks_before_it_leaves_anything_out_and_then_says_so(rules):
    text = printed_text(*laden(rules, 10, SENTENCE * 12 + "The end."))
    assert "9 <b>Wilhelmine" in text
    assert "The end." in text
    assert "… and" not in text
    text = printed_text(*laden(rules, 150, SENTENCE * 1200))
    assert "… and" in text
    assert "The rest of the notes is in the app." in text


@each_ruleset
def test_the_blank_sheet_names_nobody(rules):
    set_language("fr")
    state = new_campaign(rules, demo=True, language="fr")
    text = printed_text(state, None)
    assert "Esquive" in text
    assert "Joué par" in text
    assert not any(persona.name in text for persona in state.all(BaseCharacter))


def test_every_kind_of_page_is_grey_and_mostly_white():
    state = new_campaign("affrontement", demo=True)
    speak_of("affrontement")
    cards = card_pages(list(dict.fromkeys(cut_outs(state))))
    for page in chain(cards, (sheet_of(*laden(rules, 5)) for rules in RULESETS)):
        image = QImage(105, 149, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with painting(image) as painter:
            painter.scale(105 / PAGE.width(), 105 / PAGE.width())
            page(painter)
        greys = [qGray(image.pixel(x, y)) for x in range(105) for y in range(149)]
        assert image.allGray()
        assert 0.8 < sum(greys) / len(greys) / 255 < 0.99


@pytest.mark.parametrize("code", ["fr", "en"])
def test_each_card_is_vector_and_says_its_whole_effect(code):
    set_language(code)
    speak_of("affrontement")
    cards = list(dict.fromkeys(cut_outs(new_campaign("affrontement", "Party"))))
    printed = pages_of(render(card_pages(cards), "title"))
    assert not any(page.images for page in printed)
    text = " ".join(map(text_of, printed[::2]))
    for face in Face:
        assert " ".join(f"{word(face)} {card_effect(face)}".split()) in text
    assert [Proof(page).overlaps() for page in card_pages(cards)] == [[]] * len(printed)


def test_the_decks_have_the_counts_of_the_rules_and_defence_cards_for_the_party():
    speak_of("affrontement")
    state = new_campaign("affrontement", demo=True)
    cards = [card.picture for card in cut_outs(state)]
    for pile in MAKE_UP:
        assert Counter(card.face for card in cards if card.deck == pile) == MAKE_UP[pile]
    stock = Counter(card.face for card in cards if card.deck == Pile.DEFENCE)
    decks = [deck for deck in map(defence_of, state.all(BaseCharacter)) if deck.protects]
    assert decks
    for face in (Face.OPENING, Face.PROTECTION, Face.WEAR):
        assert stock[face] >= sum(getattr(deck, face) for deck in decks)
    state, id = laden("affrontement", 1)
    army = with_changes(state, *(state.get(BaseCharacter, id).but(id=5000 + n) for n in range(20)))
    assert defence_stock(army) == {"opening": 8 * 6, "protection": 8 * 9, "wear": 8 * 5}


def test_a_back_lies_behind_its_front():
    for index in range(9):
        front, back = place_of(index), place_of(index, back=True)
        assert (PAGE.width() - back.right(), back.top()) == pytest.approx((front.left(), front.top()))


@each_ruleset
def test_the_command_gives_an_a4_page_of_text_to_each_character(tmp_path, rules):
    printed = run(saved_demo(tmp_path, rules), tmp_path / "out.pdf")
    for page, persona in zip(printed, new_campaign(rules, demo=True).all(BaseCharacter), strict=True):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
        assert persona.name in text_of(page)
        assert not page.images


def test_the_command_reads_the_portraits_of_an_open_campaign_and_changes_nothing(demo, tmp_path):
    Image.new("RGB", (40, 40), "teal").save(tmp_path / "face.png")
    name = demo.document.session.store_picture(read_portrait(tmp_path / "face.png"))
    demo.document.submit(SetPortrait(character=demo.id_of("Ysolde"), picture=name))
    before = demo.path.read_bytes()
    assert [len(page.images) for page in run(demo.path, tmp_path / "out.pdf")] == [1, 0, 0, 0, 0, 0]
    assert demo.path.read_bytes() == before


def test_an_empty_campaign_gives_a_blank_sheet(tmp_path, capsys):
    (page,) = run(saved_demo(tmp_path, demo=False), tmp_path / "out.pdf")
    assert "Player" in text_of(page)
    assert "has no characters" in capsys.readouterr().out


def test_the_command_replaces_a_pdf_and_nothing_else(tmp_path):
    campaign = saved_demo(tmp_path)
    assert (
        len(run(campaign, tmp_path / "out.pdf")) > len(run(campaign, tmp_path / "out.pdf", blank=True)) == 1
    )
    (tmp_path / "disguised.pdf").write_bytes(campaign.read_bytes())
    (tmp_path / "story.txt").write_text("Once")
    (tmp_path / "folder.pdf").mkdir()

    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}

    before = files()
    for name, cards, cause in (
        (campaign.name, False, "in a campaign’s place"),
        ("disguised.pdf", False, "in a campaign’s place"),
        ("story.txt", False, "already exists"),
        ("folder.pdf", False, "is a folder"),
        (f"{campaign.name}-journal", False, "in a campaign’s place"),
        ("nowhere/out.pdf", False, "cannot be written"),
        ("out.pdf", True, "Garde is played without cards"),
    ):
        with pytest.raises(FileProblem) as problem:
            run(campaign, tmp_path / name, cards=cards)
        assert cause in word(problem.value.reason)
        assert name.split("/")[-1] in word(problem.value.reason)
    assert files() == before


def test_the_command_needs_no_display(tmp_path):
    campaign, out = saved_demo(tmp_path), tmp_path / "out.pdf"
    bare = {k: v for k, v in os.environ.items() if k not in launch.DISPLAY_VARIABLES}
    command = [sys.executable, "-m", "gui", "pdf", campaign, out, "--blank", "--lang", "fr"]
    done = subprocess.run(command, env=bare, cwd=RESOURCES.parent, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert ["Joué par" in text_of(page) for page in pages_of(out)] == [True]


def print_from_menu(gm, item, out):
    gm.dialog.answer = out
    gm.choose("Menu", "Print to PDF", item)


@pytest.mark.parametrize(
    ("item", "count", "text"),
    [
        ("This character (Ysolde)…", 1, "Ysolde"),
        ("Every character…", 6, "Ysolde"),
        ("A blank sheet…", 1, "Player"),
        ("Cards to cut out…", 36, "One die fewer"),
    ],
)
def test_each_item_of_the_menu_saves_its_pdf(demo, tmp_path, item, count, text):
    demo.document.select(demo.id_of("Ysolde"))
    print_from_menu(demo, item, tmp_path / "out")
    printed = pages_of(tmp_path / "out.pdf")
    assert len(printed) == count
    assert text in text_of(printed[0])
    assert "out.pdf" in demo.notice


def test_the_selected_are_printed_together_and_the_pdf_can_be_opened(demo, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("gui.printing.menu.QDesktopServices", Namespace(openUrl=opened.append))
    demo.document.select_together([demo.id_of("Pirate 1"), demo.id_of("Pirate 2")])
    print_from_menu(demo, "The 2 selected characters…", tmp_path / "out.pdf")
    assert len(pages_of(tmp_path / "out.pdf")) == 2
    demo.click("Open the PDF")
    assert [url.fileName() for url in opened] == ["out.pdf"]


def test_garde_offers_no_cards_and_the_window_says_why_it_cannot_save(gm, tmp_path):
    gm.load(new_campaign("garde", "Party"))
    print_from_menu(gm, "A blank sheet…", "")
    assert not gm.notice
    print_from_menu(gm, "A blank sheet…", tmp_path / "nowhere" / "out.pdf")
    assert "out.pdf cannot be written" in gm.notice
    gm.click("Menu")
    gm.pick("Print to PDF")
    items = {action.text(): action.isEnabled() for action in gm.menu.actions()}
    assert items == {"Every character…": False, "A blank sheet…": True}
    gm.press("Escape", "Escape")
