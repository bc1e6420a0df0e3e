"""Affrontement's part of `escarmouche odds`."""

import argparse

from gui.document.screens import OddsAnswer
from gui.text.language import tr
from model.affrontement.odds.dice import net_odds
from model.affrontement.state.roll import EASIEST, HARDEST, Twist
from model.dice.odds import MOST_DICE, check_range


def add_odds_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dice", type=int, required=True, metavar="N", help=f"up to {MOST_DICE}")
    parser.add_argument("--explode", action="store_true", help="each 10 adds a die")
    parser.add_argument("--implode", action="store_true", help="each 1 adds a die that may cancel a success")
    parser.add_argument(
        "--advantage", action="store_true", help="the lowest die is thrown again if it failed"
    )


def answer(options: argparse.Namespace) -> OddsAnswer:
    check_range("--dice", options.dice, 1, MOST_DICE)
    check_range("--difficulty", options.difficulty, EASIEST, HARDEST)
    twists = frozenset(twist for twist in Twist if getattr(options, twist))
    return OddsAnswer(net_odds(options.dice, options.difficulty, twists), 1, tr("net successes"), botch=True)
