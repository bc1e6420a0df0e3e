"""Garde's part of `escarmouche odds`."""

import argparse

from gui.document.screens import OddsAnswer
from gui.text.language import tr
from model.core.messages import say
from model.dice.odds import MOST_DICE, check_range
from model.dice.sums import Term
from model.garde.odds.margins import margin_odds
from model.garde.rules.dice import SIDES, Test
from model.garde.state.degrees import HIGHEST
from model.garde.state.options import Way


def add_odds_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cap", type=int, default=SIDES, metavar="C", help="the most that a die may read")


def answer(options: argparse.Namespace) -> OddsAnswer:
    check_range("--dice", options.dice, 0, MOST_DICE)
    check_range("--difficulty", options.difficulty, 1, HIGHEST)
    check_range("--cap", options.cap, 1, SIDES)
    dice = Term(label=say("term.gm"), value=options.dice)
    odds = margin_odds(
        Test(who=0, way=Way.POOL, terms=(dice,), cap=options.cap, difficulty=options.difficulty)
    )
    assert odds is not None
    return OddsAnswer(odds, 0, tr("margin"))
