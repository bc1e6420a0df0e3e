"""Shows what an import would add, by running it on a copy of the campaign."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QWidget

from gui.exchange.import_job import ImportJob
from gui.exchange.preview_list import PreviewList
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import Flow, column, framed, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model import apply
from model.core.state import Side
from model.exchange.importing import Import

WIDTH = 820
MOST_REMARKS = 20
REMARKS_HEIGHT = 96


class Preview(QDialog):
    def __init__(self, job: ImportJob, command: Import) -> None:
        window, document, files = job.window, job.document, command.files
        outcome = apply(document.state, command)
        super().__init__(window)
        self._delivery, self._document, self._command = job, document, command
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Import"))
        self.newcomers = PreviewList(document.state, outcome.state, command.pictures)
        count = self.newcomers.count()
        title = Label(tr("{count:# character|# characters} to add", count=count), font=theme.title_font(22))
        file_names = Label(", ".join(contents.file for contents in files), theme.MUTED, theme.font(12))
        self._side = Button(name=tr("Side of the newcomers"), menu=self._fill_sides)
        self._side.setFixedWidth(240)
        self._named_sides = any(new.side for contents in files for new in contents.newcomers)
        label = tr("Add {count:# character|# characters}", count=count)
        self._add = Button(label, self._import, icon="plus", look=Look.PRIMARY).sized(13, 31)
        cancel = Button(tr("Cancel"), self.reject).sized(13, 31)
        self.setLayout(
            column(
                column(title, file_names, gap=0),
                (framed(column(self.newcomers, margins=6), "paper"), 1),
                *self._new_skills(command.new_skills),
                *self._remarks([*map(word, outcome.lines[1:]), *map(word, command.remarks)]),
                row(Label(tr("Side"), theme.MUTED), self._side, None, cancel, self._add),
                gap=theme.MARGIN,
                margins=20,
            )
        )
        self._show_side()
        self.resize(WIDTH, min(self.sizeHint().height(), window.height() - 60))
        self._add.setFocus()

    def _new_skills(self, names: list[str]) -> list[QWidget]:
        self._skills = {name: Switch(name, partial(self._keep_skill, name)) for name in names}
        if not names:
            return []
        for switch in self._skills.values():
            switch.setChecked(True)
        prompt = tr("{count:# new skill|# new skills}. Untick what is not a skill:", count=len(names))
        switches = Flow()
        switches.resize(WIDTH - 80, switches.height())
        switches.set_widgets(list(self._skills.values()))
        area = scrolled(column(switches))
        area.setFixedHeight(min(REMARKS_HEIGHT, switches.height()))
        label = Label(prompt, theme.TEXT, theme.font(12))
        return [framed(column(label, area, gap=4, margins=(12, 8, 8, 8)), "note")]

    def _keep_skill(self, name: str, kept: bool) -> None:
        self._skills[name].setChecked(kept)
        self._change(left_out=tuple(name for name, switch in self._skills.items() if not switch.isChecked()))

    def _change(self, **fields: object) -> None:
        self._command = self._command.but(**fields)
        self.newcomers.show_state(apply(self._document.state, self._command).state)

    def _remarks(self, remarks: list[str]) -> list[QWidget]:
        if not remarks:
            return []
        if (more := len(remarks) - MOST_REMARKS) > 0:
            remarks = [*remarks[:MOST_REMARKS], tr("and {count:# more remark|# more remarks}", count=more)]
        text = Label("\n".join(remarks), theme.TEXT, theme.font(12), wrap=True)
        area = scrolled(column(text))
        area.setFixedHeight(min(REMARKS_HEIGHT, text.heightForWidth(WIDTH - 80)))
        return [framed(column(area, margins=(12, 8, 8, 8)), "note")]

    def _fill_sides(self, menu: Menu) -> None:
        chosen = self._side.label
        if self._named_sides:
            menu.item(tr("As the file says"), partial(self._choose_side, None), ticked=not self._command.side)
        for side in self._document.state.all(Side):
            menu.item(side.name, partial(self._choose_side, side.name), ticked=side.name == chosen)

    def _choose_side(self, side: str | None) -> None:
        self._change(side=side)
        self._show_side()

    def _show_side(self) -> None:
        usual = tr("As the file says") if self._named_sides else self._document.state.all(Side)[0].name
        self._side.set_label(self._command.side or usual)

    def _import(self) -> None:
        self.accept()
        self._delivery.bring_in(self._command)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            (button if isinstance(button := self.focusWidget(), QAbstractButton) else self._add).click()
        else:
            super().keyPressEvent(event)
