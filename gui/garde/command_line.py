"""Garde's part of `escarmouche odds`."""

import argparse

from gui.document.screens import OddsAnswer
from gui.text.language import tr
from model.dice.odds import MOST_DICE, check_range
from model.garde.odds.margins import bare_test, margin_odds
from model.garde.rules.dice import SIDES
from model.garde.state.degrees import HIGHEST
from model.garde.state.options import Way

FARTHEST_SKILL = 60


def add_odds_arguments(parser: argparse.ArgumentParser) -> None:
    way = parser.add_mutually_exclusive_group(required=True)
    way.add_argument("--skill", type=int, metavar="N", help="the two-dice test, with its modifiers")
    way.add_argument("--dice", type=int, metavar="N", help=f"the pool, of up to {MOST_DICE}")
    parser.add_argument("--cap", type=int, default=SIDES, metavar="C", help="the most that a die may read")


def answer(options: argparse.Namespace) -> OddsAnswer:
    if options.skill is None:
        way, bonus = Way.POOL, options.dice
        check_range("--dice", bonus, 0, MOST_DICE)
    else:
        way, bonus = Way.TWO_DICE, options.skill
        check_range("--skill", bonus, -FARTHEST_SKILL, FARTHEST_SKILL)
    check_range("--difficulty", options.difficulty, 1, HIGHEST)
    check_range("--cap", options.cap, 1, SIDES)
    odds = margin_odds(bare_test(way, bonus, options.cap, options.difficulty))
    assert odds is not None
    return OddsAnswer(odds, 0, tr("margin"))
