"""The four rows of boxes."""

from functools import partial

from gui.affrontement.explain import gift_line, held_card
from gui.affrontement.sheet.boxes import card_boxes, endurance_boxes, willpower_boxes
from gui.affrontement.sheet.part import SheetPart
from gui.document.document import CampaignDocument
from gui.text.language import number, tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.boxes import Box, BoxTrack
from gui.widgets.layout import column
from gui.widgets.text import Heading
from model.affrontement.rules.endurance import is_exhausted
from model.affrontement.state.cards import Pile, SharedPile
from model.affrontement.state.traits import Gift, Trait
from model.core.messages import Message, say, term

ENDURANCE, WILLPOWER = say("term.endurance"), say("term.willpower")


def _marking(box: int, marked: int) -> int:
    """A click marks up to an empty box, and clears from a marked one."""
    return box if box < marked else box + 1


class Gauge(BoxTrack):
    def __init__(self, name: Message, ink: str) -> None:
        super().__init__(word(name), ink)
        self.heading = Heading(word(name), ruled=False)
        self._french = in_french(name)

    def show_figure(self, figure: str, *explanation: str, alarming: bool) -> None:
        self.heading.set_figure(figure, *explanation, self._french, alarming=alarming)


def _taken(count: int, most: int) -> str:
    return tr("{count} taken · falls at {limit}", count=count, limit=most + 1)


class Gauges(SheetPart):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.wounds = Gauge(term(Pile.WOUNDS), theme.RED_INK)
        self.disturbances = Gauge(term(Pile.DISTURBANCES), theme.NAVY_INK)
        self.endurance = Gauge(ENDURANCE, theme.AMBER_INK)
        self.willpower = Gauge(WILLPOWER, theme.BLUE_INK)
        self.wounds.clicked.connect(partial(self._card_box_clicked, Pile.WOUNDS))
        self.disturbances.clicked.connect(partial(self._card_box_clicked, Pile.DISTURBANCES))
        self.endurance.clicked.connect(self._endurance_clicked)
        self.willpower.clicked.connect(self._willpower_clicked)
        gauges = (self.wounds, self.disturbances, self.endurance, self.willpower)
        self.setLayout(column(*(column(gauge.heading, gauge, gap=0) for gauge in gauges), gap=3))

    def _card_box_clicked(self, pile: SharedPile, box: int) -> None:
        from model.affrontement.commands.cards import DealCard, DiscardCard

        id, held = self.character.id, self.character.held(pile)
        deal = DealCard(character=id, pile=pile)
        self.document.submit(DiscardCard(character=id, card=held[box].id) if box < len(held) else deal)

    def _endurance_clicked(self, box: int) -> None:
        from model.affrontement.commands.sheet import MarkEndurance

        character = self.character
        if box < character.max_endurance:
            spent = _marking(box, character.endurance_spent)
        elif is_exhausted(character) and box == character.max_endurance:
            spent = character.endurance_spent - 1
        else:
            spent = max(character.max_endurance, character.endurance_spent) + 1
        self.document.submit(MarkEndurance(character=character.id, spent=spent))

    def _willpower_clicked(self, box: int) -> None:
        from model.affrontement.commands.sheet import MarkWillpower

        spent = _marking(box, self.character.willpower_spent)
        self.document.submit(MarkWillpower(character=self.character.id, spent=spent))

    def _card_boxes(self, pile: Pile) -> list[Box]:
        held, boxes = self.character.held(pile), []
        for index, box in enumerate(card_boxes(self.character, pile, self.scene.rules)):
            if box.marked:
                about = tr("{card}. Click to discard it.", card=held_card(held[index]).about[0])
            else:
                about = tr("Click to deal a card face down.")
                about = f"{tr('Out of the fight')}\n{about}" if box.icon else about
            boxes.append(box._replace(about=about))
        return boxes

    def refresh(self) -> None:
        character = self.character
        stamina, most = character.rating(Trait.STAMINA), character.base_endurance
        wounds, upsets = self._card_boxes(Pile.WOUNDS), self._card_boxes(Pile.DISTURBANCES)
        self.wounds.set_boxes(wounds)
        self.wounds.show_figure(
            _taken(character.count(Pile.WOUNDS), character.bearable(Pile.WOUNDS, self.scene.rules)),
            tr("Stamina {stamina} + 4 = {vitality} hit points", stamina=stamina, vitality=character.vitality),
            alarming=wounds[-1].marked,
        )
        self.disturbances.set_boxes(upsets)
        self.disturbances.show_figure(
            _taken(character.count(Pile.DISTURBANCES), character.willpower),
            tr("More Disturbances than the Willpower left is out of the fight."),
            alarming=upsets[-1].marked,
        )
        endurance = endurance_boxes(character, tr("Click to give a point back."))
        self.endurance.set_boxes([*endurance, Box(icon="minus", about=tr("Click to go below 0."))])
        self.endurance.show_figure(
            tr("{count} left of {most}", count=number(character.endurance), most=character.max_endurance),
            tr("Stamina {stamina} × 3 = {most}. Each turn of fighting costs 1.", stamina=stamina, most=most),
            gift_line(character.gift_name(Gift.ENDURING)) if Gift.ENDURING in character.gifts else "",
            alarming=is_exhausted(character),
        )
        self.willpower.set_boxes(willpower_boxes(character))
        self.willpower.show_figure(
            tr("{count} left of {most}", count=character.willpower, most=character.max_willpower),
            tr("One point buys one success, once a roll."),
            alarming=not character.willpower,
        )
