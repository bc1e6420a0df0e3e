"""Choosing what to take from another campaign."""

from functools import partial
from pathlib import Path

from gui.exchange.import_job import ImportJob
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button, Look, Switch
from gui.widgets.dialog import Dialog
from gui.widgets.layout import column, row, scrolled
from gui.widgets.text import Heading
from model.board.board import Board
from model.characters.conditions import KeptCondition
from model.characters.gear_tables import GearTables
from model.characters.templates import BestiaryEntry
from model.core.state import BaseCharacter, Side
from model.exchange.contents import CampaignParts
from model.exchange.importing import Import
from model.exchange.other_campaign import inhabitants, with_pictures


def _titles(parts: CampaignParts) -> dict[str, tuple[str, dict[int | str, str]]]:
    """By field: its heading, and what each choice is called."""
    source = parts.source

    def with_inhabitants(id: int) -> str:
        count, name = len(inhabitants(source, id)), source.get(Board, id).name or source.name
        return f"{name} · {tr('{count:# inhabitant|# inhabitants}', count=count)}" if count else name

    def with_side(character: BaseCharacter) -> str:
        return f"{character.name} · {source.get(Side, character.side).name}"

    gear = source.get(GearTables).gear
    return {
        "maps": (tr("Maps"), {id: with_inhabitants(id) for id in sorted(parts.maps)}),
        "characters": (tr("Characters"), {c.id: with_side(c) for c in source.all(BaseCharacter)}),
        "bestiary": (tr("Bestiary"), {entry.id: entry.sheet.name for entry in source.all(BestiaryEntry)}),
        "gear": (tr("Gear"), {key: word(gear(key).name.message) for key in sorted(parts.gear)}),
        "conditions": (
            tr("Conditions"),
            {k.id: word(k.condition.name.message) for k in source.all(KeptCondition)},
        ),
    }


class CampaignPicker(Dialog):
    def __init__(self, job: ImportJob, path: Path, parts: CampaignParts) -> None:
        super().__init__(job.window, tr("Import"))
        self.title.setText(parts.source.name)
        self._job, self._path, self._source = job, path, parts.source
        self._switches: dict[str, dict[int | str, Switch]] = {}
        lines = column(gap=0, margins=(0, 0, 6, 0))
        for field, (heading, titles) in _titles(parts).items():
            self._switches[field] = {
                key: Switch(title, partial(self._tick, field, [key]), Look.PAPER_BARE).sized(13, 24)
                for key, title in titles.items()
            }
            if titles:
                every = partial(self._tick, field, list(titles), None)
                all_of = Button(tr("All"), every, look=Look.PAPER_QUIET, name=tr("All: {name}", name=heading))
                lines.addLayout(row((Heading(heading), 1), all_of.sized(11, 19), margins=(0, 8, 0, 2)))
            for switch in self._switches[field].values():
                lines.addWidget(switch)
        self._hurt: Switch = Switch(
            tr("Keep their wounds and conditions"), lambda on: self._hurt.setChecked(on), Look.PAPER_BARE
        )
        self.lay_out(
            (scrolled(column(lines, None)), 1),
            self._hurt,
            action=tr("Import"),
            confirm=self._import,
            width=460,
        )
        self.resize(500, min(620, job.window.height() - 60))
        self.primary.setEnabled(False)

    def _tick(self, field: str, keys: list[int | str], on: bool | None) -> None:
        switches = [self._switches[field][key] for key in keys]
        wanted = not all(switch.isChecked() for switch in switches) if on is None else on
        if field == "maps":
            people = (id for map in keys for id in inhabitants(self._source, int(map)))
            switches += [self._switches["characters"][id] for id in people]
        for switch in switches:
            switch.setChecked(wanted)
        self.primary.setEnabled(any(self._chosen().values()))

    def _chosen(self) -> dict[str, set[int | str]]:
        return {
            field: {key for key, s in found.items() if s.isChecked()}
            for field, found in self._switches.items()
        }

    def _import(self) -> bool:
        chosen, job = self._chosen(), self._job
        unticked = self._switches["characters"].keys() - chosen["characters"]
        parts = CampaignParts(source=self._source, hurt=self._hurt.isChecked()).but(
            left_behind=unticked, **chosen
        )
        self.accept()
        job.read(
            [self._path],
            lambda path, _watch: with_pictures(path, parts),
            lambda files: job.bring_in(Import(files=tuple(files))),
        )
        return False
