"""A fighter's line during the opening: skills, situation, and points into the guard."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gui.board.tokens import Status
from gui.document.document import CampaignDocument
from gui.garde.menus.character import fill_character, fill_role
from gui.garde.menus.selection import fill_situation
from gui.garde.text.explain import out_state, points, rated, stamps_of, term_lines
from gui.table.fighter_line import FighterLine
from gui.table.fighter_rows import FighterRows
from gui.table.strip import status_from
from gui.text.language import signed, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button
from gui.widgets.dots import Chip
from gui.widgets.layout import Flow
from gui.widgets.menu import Menu
from gui.widgets.text import Label, tip
from model.core.messages import say
from model.garde.commands.fight import SetOpeningGuard
from model.garde.rules.action_points import point_terms, round_points
from model.garde.rules.guard import guard_of, most_opening_guard, with_guard_filled
from model.garde.state.scene import Scene
from model.garde.state.skills import skill_term
from model.garde.tactics.default_action import proposed_guard


class _Role(Button):
    """The button for the analysis or guard skill. Short of room, it shows just the skill and its figure."""

    _texts = ("", "")

    def show_skill(self, whole: str, skill: str) -> None:
        self._texts = (whole, skill)
        self.set_label(whole)
        if self.is_cut:
            self.set_label(skill, whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_skill(*self._texts)


class OpeningLine(FighterLine):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        fill = partial(fill_role, document=document, id=id)
        self.analysis = _Role(name=tr("Analysis skill"), menu=partial(fill, role="analysis_skill"))
        self.guard_skill = _Role(name=tr("Guard skill"), menu=partial(fill, role="guard_skill"))
        self.situation = Button(
            name=word(say("term.situation")), menu=partial(fill_situation, document=document, id=id)
        )
        for button in (self.analysis, self.guard_skill, self.situation):
            button.sized(12, 25).setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.padding = 5
        self.guard = Chip(tr("AP to the guard"))
        self.guard.wanted.connect(self._set_guard)
        self._flow = Flow()
        self._flow.setFixedWidth(160)
        self.result = Label(font=theme.font(12))
        self.result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._flow.set_widgets([self.guard])
        self.lay_out(
            (self.analysis, 20), (self.guard_skill, 14), (self.situation, 14), self._flow, (self.result, 21)
        )

    def _set_guard(self, count: int) -> None:
        others = tuple(self.document.allies_with(self.id))
        self.document.submit(SetOpeningGuard(fighter=self.id, points=count, others=others))

    def fill_menu(self, menu: Menu) -> None:
        fill_character(menu, self.document, self.id)

    def status(self) -> Status:
        return status_from(stamps_of(Scene(self.document.state), self.id))

    def refresh(self) -> None:
        scene = Scene(self.document.state)
        character, fighter = scene.character(self.id), scene.fighter(self.id)
        self.show_fighter(out_state(character) if character.is_out else "")
        analysis, guard = (
            f"{word(skill_term(key))} {character.skill(key)}"
            for key in (character.analysis_skill, character.guard_skill)
        )
        self.analysis.show_skill(tr("Analysis: {skill}", skill=analysis), analysis)
        self.guard_skill.show_skill(tr("Guard: {skill}", skill=guard), guard)
        bonuses = [word(say("term.surprise"))] if fighter.surprises else []
        bonuses += [signed(fighter.situation)] if fighter.situation else []
        self.situation.set_label(" ".join(bonuses) or tr("No bonus"))
        allowed, spent = round_points(scene, self.id), proposed_guard(scene, self.id)
        self.guard.show_count(spent, most_opening_guard(scene, self.id))
        self.guard.setToolTip(tip(tr("Each point fills 2 boxes of the guard.")))
        self._flow.set_widgets([self.guard])
        level = guard_of(with_guard_filled(character, spent)).level
        self.result.setText(tr("Rank {rank} · Guard {guard}", rank=max(0, allowed - spent), guard=level))
        self.result.explain(
            rated(level, feminine=True),
            *term_lines(point_terms(scene, self.id)),
            f"{points(allowed)} − {spent}",
        )


class OpeningLines(FighterRows[OpeningLine]):
    def make_row(self, id: int) -> OpeningLine:
        return OpeningLine(self.document, id)

    def refresh_row(self, line: OpeningLine) -> None:
        line.refresh()
