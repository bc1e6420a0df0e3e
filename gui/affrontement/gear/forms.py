"""The figures of a weapon and of a protection."""

from functools import partial

from gui.affrontement.gear.drawings import DeckSpread, ReachMap, ReachSquares
from gui.affrontement.menus import fill_abilities
from gui.gear.catalogue import Catalogue, Form
from gui.gear.figures import GearRating, Stepper, glossed, labelled, two_columns
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.layout import column, framed
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, prose
from model.affrontement.rules.defence import defence_in
from model.affrontement.state.cards import Defence, Face
from model.affrontement.state.fight import Scene
from model.affrontement.state.gear import BARE_HANDS, LONGEST_BAND, MOST_CARDS, Protection, Slot, Weapon
from model.affrontement.state.traits import HIGHEST, Trait

Item = Weapon | Protection
USUAL_BAND = 10


def odds(deck: Defence) -> str:
    return tr(
        "Cards that stop a Wound: {stopping} in {cards}, or {share}%.",
        stopping=deck.stopping,
        cards=len(deck),
        share=round(100 * deck.stopping / len(deck)),
    )


class WeaponForm(Form[Item]):
    def __init__(self, catalogue: Catalogue[Item], weapon: Weapon) -> None:
        super().__init__(catalogue, weapon.key)
        self._weapon = weapon
        self._ability = Button(look=Look.PAPER, name=tr("Ability"), menu=self._fill_abilities)
        self._ability.setFixedWidth(190)
        self._shoots = Switch(tr("Strikes from afar"), self._set_shooting, Look.PAPER_BARE)
        self._reach = ReachSquares()
        self._reach.clicked.connect(lambda square: self.edit(reach=square + 1))
        self._band = Stepper(tr("Range band"), (1, LONGEST_BAND), partial(self.set, "band"), "m")
        self._reloads = Switch(tr("Takes a turn to reload"), partial(self.set, "reloads"), Look.PAPER_BARE)
        thrown = tr("Is thrown, and must be picked up")
        self._thrown = Switch(thrown, partial(self.set, "thrown"), Look.PAPER_BARE)
        self._close = framed(column(labelled(tr("Reach, in metres")), self._reach, gap=4))
        self._far = framed(column(self._band, self._reloads, self._thrown, gap=4))
        # With bare hands, the action says which Ability is rolled.
        held = framed(column(labelled(tr("Ability"), self._ability), self._shoots))
        held.setHidden(weapon.key == BARE_HANDS)
        self._map = ReachMap(weapon, Scene(catalogue.document.state).grid)
        self._effect = Label(colour=theme.INK, wrap=True)
        note = tr(
            "A weapon deals no damage of its own. The source text gives only the longsword’s reach: "
            "the other figures are ours, and you can change them for this campaign."
        )
        effect = column(Heading(tr("In a fight"), ruled=False), self._map, self._effect, margins=12)
        self.setLayout(two_columns(column(held, self._close, self._far, prose(note), None, gap=14), effect))

    def _fill_abilities(self, menu: Menu) -> None:
        usual = (Trait.MELEE, Trait.RANGED, Trait.BRAWL, Trait.ATHLETICS)
        fill_abilities(menu, usual, word, self._weapon.ability, partial(self.set, "ability"))

    def _set_shooting(self, shoots: bool) -> None:
        """The usual Ability follows; one that the GM picked stays."""
        usual, ability = (Trait.MELEE, Trait.RANGED), self._weapon.ability
        ability = usual[shoots] if ability in usual else ability
        self.edit(band=USUAL_BAND if shoots else None, ability=ability, reloads=False, thrown=False)

    def show_gear(self, gear: Item) -> None:
        assert isinstance(gear, Weapon)
        self._weapon = gear
        self._map.show_weapon(gear)
        self._ability.set_label(word(gear.ability), in_french(gear.ability))
        self._shoots.setChecked(gear.shoots)
        self._reach.show_value(gear.reach)
        self._reloads.setChecked(gear.reloads)
        self._thrown.setChecked(gear.thrown)
        self._close.setHidden(gear.shoots)
        self._far.setVisible(gear.shoots)
        if gear.band:
            self._band.show_value(gear.band)
            text = tr(
                "No penalty up to {first} m. Difficulty +1 up to {second} m, +2 up to {third} m, and so on.",
                first=gear.band,
                second=2 * gear.band,
                third=3 * gear.band,
            )
        else:
            text = tr("Strikes up to {count:# square|# squares} away.", count=gear.reach)
        self._effect.setText(text)


class ProtectionForm(Form[Item]):
    def __init__(self, catalogue: Catalogue[Item], protection: Protection) -> None:
        super().__init__(catalogue, protection.key)
        self._slots = {
            slot: Button(word(slot), partial(self.set, "slot", slot)).sized(12, 25) for slot in Slot
        }
        self._protection = GearRating(word(Face.PROTECTION), (0, MOST_CARDS), partial(self.set, "protection"))
        self._wear = GearRating(word(Face.WEAR), (0, MOST_CARDS), partial(self.set, "wear"))
        caps = {"max_dexterity": tr("Dexterity at most"), "max_perception": tr("Perception at most")}
        self._caps = {cap: GearRating(caps[cap], (1, HIGHEST), partial(self._set_cap, cap)) for cap in caps}
        limits = tr("In dice pools. Of all that is worn, the lowest limit applies.")
        figures = column(
            labelled(tr("Worn as"), *self._slots.values()),
            glossed(self._protection, tr("Each card stops a Wound, then goes back in the deck.")),
            glossed(self._wear, tr("Each card stops a Wound, then is lost until repaired.")),
            glossed(column(*self._caps.values(), gap=0), limits),
            None,
            gap=14,
        )
        self._deck, self._odds = DeckSpread(), prose()
        heading = Heading(tr("Defence deck, worn alone"), ruled=False)
        self.setLayout(two_columns(figures, column(heading, self._deck, self._odds, margins=12)))

    def _set_cap(self, field: str, cap: int) -> None:
        self.set(field, None if cap == HIGHEST else cap)

    def show_gear(self, gear: Item) -> None:
        assert isinstance(gear, Protection)
        for slot, button in self._slots.items():
            button.set_look(Look.INKED if slot is gear.slot else Look.PAPER_QUIET)
        self._protection.show_value(gear.protection, str(gear.protection))
        self._wear.show_value(gear.wear, str(gear.wear))
        for field, dots in self._caps.items():
            cap = getattr(gear, field)
            dots.show_value(cap or HIGHEST, str(cap) if cap else tr("no limit"))
        deck = defence_in(gear)
        self._deck.show_deck(deck)
        self._odds.setText(odds(deck))
