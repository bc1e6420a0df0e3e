"""The `escarmouche` command. Only the window needs a display, so only it imports widgets."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from gui.text.language import LANGUAGES, set_language, system_language
from gui.text.wording import word
from model import EscarmoucheError
from model.rulesets.registry import RULESETS
from model.storage.schema import SUFFIX

COMMANDS = ("new", "show", "import", "export", "reach", "pdf", "journal", "odds", "simulate", "balance")
USAGE = """escarmouche [CAMPAIGN] [--demo RULES] [--lang fr|en] [--size WxH] [--screenshot PNG [--players]]
       escarmouche new CAMPAIGN --rules RULES [--demo]
       escarmouche show CAMPAIGN [--json]
       escarmouche import CAMPAIGN FILE... [--side NAME] [--cell METRES]
       escarmouche export CAMPAIGN OUT.csv
       escarmouche export CAMPAIGN OUT.json --character NAME
       escarmouche export CAMPAIGN OUT.uvtt --map NAME
       escarmouche reach CAMPAIGN X,Y [--open-doors] [--json]
       escarmouche pdf CAMPAIGN OUT.pdf [--blank] [--cards]
       escarmouche odds affrontement --dice N --difficulty D [--explode] [--implode] [--advantage] [--json]
       escarmouche odds garde (--skill N | --dice N) --difficulty D [--cap C] [--json]
       escarmouche simulate CAMPAIGN [--fights N] [--seed S] [--json]
       escarmouche balance CAMPAIGN --win PERCENT [--seed S] [--out NEW.escarmouche] [--json]
       escarmouche journal CAMPAIGN OUT.md|OUT.pdf [--players]"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


class _Version(argparse.Action):
    """Looks the version up only when asked: package metadata is slow to import."""

    def __call__(self, parser: argparse.ArgumentParser, *_rest: object, **_named: object) -> NoReturn:
        from gui.text.credits import version

        print(f"escarmouche {version()}")
        parser.exit()


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9][0-9]{2,3})[xX×]([1-9][0-9]{2,3})", text)
    if not match:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 1366x768")
    return int(match[1]), int(match[2])


def _square(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*([0-9]{1,4})\s*,\s*([0-9]{1,4})\s*", text)):
        raise argparse.ArgumentTypeError(f"'{text}' is not a square such as 12,5")
    return int(match[1]), int(match[2])


def _metres(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,4}([.,][0-9]+)?", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a length in metres such as 1.5")
    return float(text.replace(",", "."))


def _percent(text: str) -> float:
    if not (match := re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]+)?)\s?%?", text)):
        raise argparse.ArgumentTypeError(f"'{text}' is not a percentage such as 60")
    return float(match[1].replace(",", "."))


def _add_language(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("--lang", choices=tuple(LANGUAGES), help="the default is the system's language")
    return parser


def _parser(command: str | None) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser
    if command == "odds":
        from gui.cli.odds import add_arguments

        for own in add_arguments(parser := _Parser("escarmouche odds")):
            _add_language(own)
        return parser
    if command is None:
        parser = _Parser("escarmouche", USAGE, "Character sheets, a board and card decks for the table.")
        start = parser.add_mutually_exclusive_group()
        start.add_argument("campaign", nargs="?", type=Path, metavar="CAMPAIGN", help="the campaign to open")
        start.add_argument("--demo", choices=RULESETS, help="open a fresh demo, with a fight ready to play")
        parser.add_argument("--size", type=_size, metavar="WxH", help="the size of the window")
        parser.add_argument("--screenshot", type=Path, metavar="PNG", help="save the window and exit")
        parser.add_argument("--players", action="store_true", help="with --screenshot: the players' screen")
        parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    else:
        parser = _Parser(f"escarmouche {command}")
        parser.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=f"a {SUFFIX} file")
    if command == "new":
        parser.add_argument("--rules", choices=RULESETS, required=True)
        parser.add_argument("--demo", action="store_true", help="fill it with the demo")
    if command == "simulate":
        parser.add_argument("--fights", type=int, default=1000, metavar="N", help="the default is 1000")
    if command == "balance":
        parser.add_argument(
            "--win", type=_percent, required=True, metavar="PERCENT", help="the first side's chance"
        )
        parser.add_argument("--out", type=Path, metavar="NEW", help="write a copy with the changes made")
    if command == "journal":
        parser.add_argument("out", type=Path, metavar="OUT", help="a .md or .pdf file")
        parser.add_argument("--players", action="store_true", help="only what the players know")
    if command in ("simulate", "balance"):
        parser.add_argument(
            "--seed", type=int, default=0, metavar="S", help="the same seed gives the same result"
        )
    if command == "reach":
        parser.add_argument("square", type=_square, metavar="X,Y", help="on the map on the table, from 0,0")
        parser.add_argument("--open-doors", action="store_true", help="as if every door were open")
    if command in ("show", "simulate", "reach", "balance"):
        parser.add_argument("--json", action="store_true", help="print JSON")
    if command == "import":
        parser.add_argument(
            "files",
            nargs="+",
            type=Path,
            metavar="FILE",
            help="spreadsheets, character files, Universal VTT maps, pictures or campaigns",
        )
        parser.add_argument("--side", metavar="NAME", help="put everyone on this side")
        parser.add_argument(
            "--cell", type=_metres, default=1, metavar="METRES", help="what one cell of a map measures"
        )
    if command == "export":
        parser.add_argument("out", type=Path, metavar="OUT", help="a .csv, .json or .uvtt file")
        parser.add_argument("--map", metavar="NAME", help="one map, as Universal VTT")
        parser.add_argument(
            "--character", metavar="NAME", help="one character, with portrait, gear and wounds"
        )
    if command == "pdf":
        parser.add_argument("out", type=Path, metavar="OUT.pdf", help="one A4 page a character")
        parser.add_argument("--blank", action="store_true", help="a blank sheet")
        parser.add_argument("--cards", action="store_true", help="the decks, as cards to cut out")
    return _add_language(parser)


def _run(command: str, options: argparse.Namespace) -> None:
    """Each is imported only when it is run."""
    run: Callable[[argparse.Namespace], None]
    match command:
        case "new":
            from gui.cli.new import create as run
        case "show":
            from gui.cli.show import show as run
        case "import":
            from gui.cli.exchange import import_files as run
        case "export":
            from gui.cli.exchange import export_file as run
        case "reach":
            from gui.cli.reach import print_reach as run
        case "journal":
            from gui.cli.journal import write_journal as run
        case "balance":
            from gui.cli.balance import balance_fight as run
        case "pdf":
            from gui.cli.pdf import write_pdf as run
        case "odds":
            from gui.cli.odds import print_odds as run
        case _:
            from gui.cli.simulate import print_results as run
    run(options)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    command = arguments[0] if arguments and arguments[0] in COMMANDS else None
    options = (parser := _parser(command)).parse_args(arguments[1:] if command else arguments)
    if (
        command is None
        and options.players
        and not (options.screenshot and (options.campaign or options.demo))
    ):
        parser.error("--players needs --screenshot, and a campaign or --demo")
    set_language(options.lang or system_language())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console may lack a name's letters
    try:
        if command is None:
            from gui.app.launch import open_window

            return open_window(options)
        _run(command, options)
    except EscarmoucheError as error:
        print(f"escarmouche: {word(error.reason)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
