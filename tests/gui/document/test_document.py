"""A command signals only what it changed."""

from PySide6.QtCore import QObject

from model.affrontement.state.cards import Decks
from model.affrontement.state.fight import Fighter
from model.affrontement.state.sheet import Character
from model.board.board import Board, Token
from model.core.state import Key


def recorded(signal):
    calls = []
    signal.connect(lambda *args: calls.append(args[0] if args else None))
    return calls


def test_a_command_and_its_undo_signal_only_what_changed(demo):
    changes, log = recorded(demo.document.changed), demo.log_shown
    demo.click_cell(demo.on_sheet("Endurance"), 0)
    demo.press("Ctrl+Z")
    assert changes == [{Key("character", demo.id_of("Ysolde"))}] * 2
    assert demo.log_shown == log


def test_only_those_who_watch_what_changed_are_refreshed(demo):
    owner, refreshed = QObject(), []
    for kind in (Board, Character, Decks, Fighter, Token):
        demo.document.watch(owner, lambda kind=kind: refreshed.append(kind), kind)
    demo.click_cell(demo.on_sheet("Endurance"), 0)
    demo.click("Draw on the map")
    demo.click("Obstacles")
    demo.click_square((0, 0))
    assert refreshed == [Character, Board]


def test_a_refusal_or_a_command_that_changes_nothing_signals_no_change(demo):
    changes = recorded(demo.document.changed)
    demo.announce("Ysolde", "Wits", "Break free")
    assert demo.notice == "Nobody is holding Ysolde."
    demo.choose(demo.deck("Defence"), "Repair all gear")
    assert (changes, demo.find("Undo").isEnabled()) == ([], False)


def test_a_closed_screen_is_no_longer_told(demo):
    signal = "2changed(PyObject)"
    listeners = demo.document.receivers(signal)
    for screen in ("Characters", "Gear", "Rules", "Table"):
        demo.click(screen)
    assert demo.document.receivers(signal) == listeners > 0
