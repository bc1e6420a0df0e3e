"""A game table for tests: dice are typed and cards are named, so nothing is left to chance."""

from model import apply, new_campaign
from model.affrontement.commands.allocate import SetCounter, SetMain, Walk
from model.affrontement.commands.announce import Announce, CloseAnnouncements
from model.affrontement.commands.cards import DealCard, NameCard
from model.affrontement.commands.gear import GiveGear
from model.affrontement.commands.turn import NextTurn, Resolve, RollDice
from model.affrontement.rules.defence import defence_deck
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.turn.announcing import cautions, compose
from model.affrontement.rules.turn.dealing import question
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Decks, Pile
from model.affrontement.state.fight import Phase, Scene
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Trait
from model.board.board import Token, board_of
from model.campaign.commands import SetOption
from model.characters.joining import StartFight
from model.characters.recovery import Inflict
from model.characters.roster import AddCharacter
from model.core.conditions import Harm

HEROES, PIRATES = "Héros", "Adversaires"


class Table:
    """Unless told otherwise everyone has 3 in every trait: 6 dice, 7 PV, 9 Endurance, 5 Volonté."""

    def __init__(self, seed=1, real_cards=True, **options):
        self.state = new_campaign("affrontement", seed=seed)
        self.lines = []
        self._announced = set()
        for name, value in {"real_cards": real_cards, **options}.items():
            self.do(SetOption(name=name, value=value))

    def do(self, command, forced=False):
        outcome = apply(self.state, command, forced=forced)
        self.state = outcome.state
        self.lines += outcome.lines
        return outcome

    def add(self, name, side, at=None, gear=(), gifts=(), willpower=5, **traits):
        self.do(AddCharacter(name=name, side=side))
        blank = self.state.all(Character)[-1]
        ratings = {**dict.fromkeys(Trait, 3), **traits}
        entities = [blank.but(traits=ratings, gifts=gifts, max_willpower=willpower)]
        entities += [Token(id=blank.id, map=board_of(self.state).id, square=at)] if at else []
        self.state = self.state.patched({entity.key: entity for entity in entities})
        for key in gear:
            self.do(GiveGear(character=blank.id, gear=key))
        return blank.id

    def hero(self, at=None, name="Ysolde", **sheet):
        return self.add(name, HEROES, at, **sheet)

    def pirate(self, at=None, name="Pirate", **sheet):
        return self.add(name, PIRATES, at, **sheet)

    def start(self):
        self.do(StartFight(characters=tuple(character.id for character in self.state.all(Character))))

    def announce(self, who, action, target=None, forced=False, **changes):
        """After a Narration, this opens the next turn."""
        if self.scene.phase is Phase.NARRATE:
            self.next_turn()
        announcement = compose(self.scene, who, action, changes.get("attribute"), target).but(**changes)
        self.do(Announce(fighter=who, announcement=announcement), forced)
        self._announced.add(who)

    def close(self):
        """Whoever was given nothing to announce passes."""
        if self.scene.phase is Phase.NARRATE:
            self.next_turn()
        for fighter in self.scene.fighters:
            if fighter.id not in self._announced and self.scene.can_act(fighter.id):
                self.announce(fighter.id, Action.PASS)
        self.do(CloseAnnouncements())

    def roll(self, dice):
        """By fighter, the faces as text or the successes as a number."""
        if self.scene.phase is not Phase.ADAPT:
            self.close()
        for who, typed in dice.items():
            self.do(RollDice(fighter=who, typed=typed if isinstance(typed, str) else f"={typed}"))

    def allot(self, who, main=0, counters=None, to=None):
        """Replaces the app's proposal, side costs apart."""
        for against in self.fighter(who).allocation.counters:
            self.do(SetCounter(fighter=who, against=against, successes=0))
        if self.square(who):
            self.do(Walk(fighter=who, waypoints=(to,) if to else ()))
        self.do(SetMain(fighter=who, successes=main))
        for against, count in (counters or {}).items():
            self.do(SetCounter(fighter=who, against=against, successes=count))
        assert self.fighter(who).allocation.main == main

    def resolve(self, *cards):
        """The cards given must be exactly those that the rules call for."""
        self.do(Resolve())
        self.name(*cards)
        assert self.question is None

    def play(self, dice, *cards):
        self.roll(dice)
        self.resolve(*cards)

    def act(self, who, action, target, successes, *cards, **changes):
        """A whole turn in which everyone else passes."""
        self.announce(who, action, target, **changes)
        self.play({} if successes is None else {who: successes}, *cards)

    def next_turn(self):
        self.do(NextTurn())
        self._announced.clear()

    def name(self, *cards):
        """A plain Usure is that of the first piece that has one left."""
        for card in cards:
            if card == "wear":
                card = next(choice for choice in self.question.choices if choice.startswith("wear"))
            self.do(NameCard(card=card))

    def deal(self, who, face=None, pile=Pile.WOUNDS, times=1):
        for _ in range(times):
            self.do(DealCard(character=who, pile=pile, face=face))

    @property
    def scene(self):
        return Scene(self.state)

    @property
    def question(self):
        return question(self.state)

    def sheet(self, who):
        return self.scene.character(who)

    def fighter(self, who):
        return self.scene.fighter(who)

    def square(self, who):
        return self.scene.square(who)

    def pool(self, who):
        return pool_of(self.scene, who)

    def deck(self, pile=Pile.WOUNDS):
        return self.state.get(Decks).of(pile)

    def defence(self, who):
        deck = defence_deck(self.scene, who)
        return deck.opening, deck.protection, deck.wear

    def wounds(self, who):
        """Their faces, with None for a card that lies face down."""
        return [card.shown for card in self.sheet(who).held(Pile.WOUNDS)]

    def disturbances(self, who):
        return [card.shown for card in self.sheet(who).held(Pile.DISTURBANCES)]

    def cautions(self, who):
        return [caution.key for caution in cautions(self.scene, who, self.fighter(who).announcement)]

    def logged(self, key):
        return [dict(line.args) for line in self.lines if line.key == key]


def duel(apart=1, hero=None, pirate=None, **options):
    """A hero at (5, 5) and, to the east, a pirate, face to face at the first Annonce."""
    table = Table(**options)
    ids = table.hero((5, 5), **hero or {}), table.pirate((5 + apart, 5), **pirate or {})
    table.start()
    return table, *ids


def after_panache(action, successes=1, attribute=Trait.CHARISMA, **options):
    """An ally and an enemy stand 3 m from the speaker, and one more of each 4 m."""
    table = Table(**options)
    speaker = table.hero((5, 5))
    crowd = [table.hero((2, 5)), table.hero((1, 5)), table.pirate((8, 8)), table.pirate((9, 5))]
    table.start()
    table.act(speaker, action, None, successes, attribute=attribute)
    table.next_turn()
    return table, crowd


def blow(who, hits):
    """From outside the turn, and through the Défense deck."""
    return Inflict(characters=[who], harm=Harm(scores={"wounds": hits}))
