"""Tries an installed `escarmouche` as a user would: from another folder, with no PATH and an empty home."""

import argparse
import csv
import json
import os
import re
import subprocess
import sys
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from PIL import Image

from model.rulesets.registry import RULESETS
from model.simulation.workers import WORTH_SHARING

# An empty window has a handful, and one with text alone a few hundred.
FEWEST_COLOURS = 2000


class Failure(Exception):
    pass


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


def write_workbook(path: Path, table: list[list[str]]) -> None:
    """The least that makes a workbook."""
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    cells = ("".join(f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>' for text in row) for row in table)
    rows = "".join(f"<row>{row}</row>" for row in cells)
    link = f'<Relationships><Relationship Id="r" Type="{kind}/{{}}" Target="{{}}"/></Relationships>'
    sheets = '<sheets><sheet name="Groupe" sheetId="1" r:id="r"/></sheets>'
    with ZipFile(path, "w") as book:
        book.writestr("_rels/.rels", link.format("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kind}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", link.format("worksheet", "worksheets/sheet1.xml"))
        book.writestr("xl/worksheets/sheet1.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")


class Trial:
    def __init__(self, command: list[str], home: Path) -> None:
        self.command, self.home = command, home
        self.environment = {
            **dict.fromkeys(("HOME", "USERPROFILE", "TEMP"), str(home)),
            **{name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ},
            "PATH": "",
            "LANG": "C.UTF-8",
            "QT_QPA_PLATFORM": "offscreen",
        }
        Image.radial_gradient("L").resize((1400, 700)).convert("RGB").save(home / "Crypte.webp")

    def run(self, *arguments: str) -> str:
        shown = subprocess.list2cmdline(["escarmouche", *arguments])
        print(f"  {shown}", flush=True)
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
            check=False,
        )
        # An exception in a Qt slot is printed, and leaves the exit code at 0.
        expect(done.returncode == 0 and "Traceback" not in done.stderr, f"{shown} failed.\n{done.stderr}")
        return done.stdout

    def window(self, *arguments: str) -> None:
        shot = self.home / "window.png"
        shot.unlink(missing_ok=True)
        self.run(*arguments, "--screenshot", shot.name)
        with Image.open(shot) as picture:
            colours = picture.getcolors(FEWEST_COLOURS)
        expect(colours is None, f"The window is nearly blank: it has {len(colours or ())} colours.")

    def play(self, rules: str) -> None:
        campaign = f"{rules} d’été.escarmouche"
        self.window("--demo", rules, "--lang", "en")
        said = self.run("new", campaign, "--rules", rules, "--demo", "--lang", "fr")
        expect("Created" not in said, "The French translation is missing.")

        forecast = json.loads(self.run("simulate", campaign, "--fights", str(WORTH_SHARING), "--json"))
        ended = sum(forecast["wins"].values()) + forecast["draws"]
        expect(ended == WORTH_SHARING, f"The simulation's processes played {ended} fights.")
        expect("%" in self.run("odds", rules, "--dice", "5", "--difficulty", "6"), "No odds were given.")

        self.run("export", campaign, "groupe.csv")
        with (self.home / "groupe.csv").open(encoding="utf-8-sig", newline="") as file:
            header, first, *_ = csv.reader(file, delimiter=";")
        write_workbook(self.home / "groupe.xlsx", [header, ["Bérénice", *first[1:]]])
        with (self.home / "ancien.csv").open("w", encoding="cp1252", newline="") as file:
            csv.writer(file, delimiter=";").writerows([header, ["Côme le Bègue", *first[1:]]])
        self.run("import", campaign, "groupe.xlsx", "ancien.csv", "Crypte.webp")
        held = json.loads(self.run("show", campaign, "--json"))
        names = {thing["name"] for thing in (*held["characters"], *held["maps"])}
        wanted = {"Bérénice", "Côme le Bègue", "Crypte"}
        expect(wanted <= names, f"After the import, the campaign holds {sorted(names)}.")
        self.window(campaign, "--lang", "fr")

        self.run("pdf", campaign, f"{rules}.pdf")
        pdf = (self.home / f"{rules}.pdf").read_bytes()
        pages = len(re.findall(rb"/Type /Page\b", pdf))
        expect(pages >= len(held["characters"]), f"The PDF has {pages} pages.")
        expect(b"Vollkorn" in pdf, "The PDF lacks the app's fonts.")


def check(command: list[str]) -> int:
    with TemporaryDirectory() as home:
        trial = Trial(command, Path(home))
        try:
            expect(re.search(r"\d\.\d", trial.run("--version")), "It does not know its version.")
            for rules in RULESETS:
                trial.play(rules)
        except (Failure, OSError, subprocess.TimeoutExpired) as failure:
            print(f"Check failed: {failure}", file=sys.stderr)
            return 1
    print("All checks passed.")
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the path of an installed escarmouche")
    sys.exit(check([str(parser.parse_args().program.absolute())]))
