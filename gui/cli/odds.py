"""`escarmouche odds`. Each ruleset brings its own flags."""

import argparse
import json
from collections.abc import Iterator

from gui.document.screens import screens
from gui.text.language import decimal, tr
from model.rulesets.registry import RULESETS

SHOWN_FROM = 0.00005
BAR = 40


def add_arguments(parser: argparse.ArgumentParser) -> Iterator[argparse.ArgumentParser]:
    """Yields the parser of each ruleset."""
    choices = parser.add_subparsers(dest="rules", required=True)
    for rules in RULESETS:
        own = choices.add_parser(rules)

        own.add_argument("--difficulty", type=int, required=True, metavar="D")
        own.set_defaults(answer=screens(rules).odds(own))
        own.add_argument("--json", action="store_true", help="print JSON")
        yield own


def _percent(chance: float) -> str:
    return tr("{share} %", share=decimal(100 * chance, 2))


def print_odds(options: argparse.Namespace) -> None:
    odds, success, title, botch = options.answer(options)
    if options.json:
        print(json.dumps(odds.report(success) | ({"botch": odds.below(0)} if botch else {}), indent=2))
        return
    print(tr("Success: {chance}", chance=_percent(odds.at_least(success))))
    if botch:
        print(tr("Botch: {chance}", chance=_percent(odds.below(0))))
    print(tr("Mean: {mean}", mean=decimal(odds.mean, 2)))
    print(f"\n{title:>16} {tr('exactly'):>11} {tr('at least'):>11}")
    for value, chance in odds.items():
        if chance >= SHOWN_FROM:
            bar = "#" * round(BAR * chance / max(odds.chances))
            print(f"{value:>16} {_percent(chance):>11} {_percent(odds.at_least(value)):>11}  {bar}".rstrip())
