"""The selected character's sheet, as it lies beside the board."""

from gui.affrontement.menus import fill_character
from gui.affrontement.sheet.belongings import Belongings
from gui.affrontement.sheet.cards import HeldCards
from gui.affrontement.sheet.gauges import Gauges
from gui.affrontement.sheet.pool_bar import PoolBar
from gui.affrontement.sheet.traits import Traits
from gui.affrontement.states import states_of
from gui.document.document import CampaignDocument
from gui.sheet.paper import PaperSheet
from gui.text.language import tr
from gui.text.wording import word
from model.affrontement.state.fight import Fight, Fighter, Scene
from model.affrontement.state.options import HouseRules
from model.affrontement.state.traits import Trait
from model.board.board import TERRAIN, Token
from model.core.state import Side


class SheetView(PaperSheet):
    def __init__(self, document: CampaignDocument, spread: bool = False) -> None:
        super().__init__(document, fill_character, spread)
        self.gauges, self.cards = Gauges(document), HeldCards(document)
        self.traits, self.belongings, self.pool = Traits(document), Belongings(document), PoolBar(document)
        self.traits.picked.connect(self.pool.pick)
        self.pool.traits_changed.connect(self.traits.show_pool)
        self.lay_out((self.gauges, self.cards), self.traits, self.belongings, self.pool)
        kinds = (Side, HouseRules, Fight, Fighter, Token, *TERRAIN)
        document.watch(self, self.refresh, document.is_selected, self._is_target, *kinds)

    def _is_target(self, key: tuple[str, int]) -> bool:
        """The pool shown depends on the target's state."""
        fighter = self.document.state.find(Fighter, self.document.selected)
        return fighter is not None and key[1] in (fighter.announcement.target, fighter.holds)

    def other_facts(self, id: int) -> list[str]:
        character = Scene(self.document.state).character(id)
        named = [(word(trait), name) for trait in Trait if (name := character.speciality(trait))]
        named += [(tr("Weakness"), word(character.weakness))] if character.weakness else []
        backgrounds = " · ".join(f"{word(b)} {dots}" for b, dots in character.backgrounds.items() if dots)
        return [backgrounds, *(tr("{who}: {result}", who=what, result=name) for what, name in named)]

    def show_parts(self, id: int) -> None:
        scene = Scene(self.document.state)
        character = scene.character(id)
        self.header.show_character(character, states_of(scene, id))
        for part in (self.gauges, self.cards, self.traits, self.belongings, self.pool):
            part.show_character(character)
