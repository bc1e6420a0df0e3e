"""Garde's part of `escarmouche odds`."""

import argparse

from gui.document.screens import OddsAnswer
from gui.text.language import tr
from model.dice.odds import MOST_DICE, check_range
from model.garde.odds.margins import bare_test, margin_odds
from model.garde.rules.dice import SIDES
from model.garde.state.degrees import HIGHEST
from model.garde.state.options import Way


def add_odds_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cap", type=int, default=SIDES, metavar="C", help="the most that a die may read")


def answer(options: argparse.Namespace) -> OddsAnswer:
    check_range("--dice", options.dice, 0, MOST_DICE)
    check_range("--difficulty", options.difficulty, 1, HIGHEST)
    check_range("--cap", options.cap, 1, SIDES)
    odds = margin_odds(bare_test(Way.POOL, options.dice, options.cap, options.difficulty))
    assert odds is not None
    return OddsAnswer(odds, 0, tr("margin"))
