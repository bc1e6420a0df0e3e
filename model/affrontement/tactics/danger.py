"""What a fighter could do to someone next turn, if it is not countered."""

from collections.abc import Iterator
from functools import partial
from math import comb

from model.affrontement.odds.dice import net_odds
from model.affrontement.rules.defence import defence_deck
from model.affrontement.rules.grapple import is_immobilised
from model.affrontement.state.fight import Scene
from model.affrontement.state.roll import BASE_DIFFICULTY
from model.affrontement.state.traits import Trait
from model.affrontement.tactics.situation import Participant
from model.affrontement.tactics.weapon_choice import WeaponOption, weapons_of
from model.board.grid import FARTHEST_DRAWN
from model.core.state import State
from model.dice.odds import MOST_DICE, Odds
from model.rulesets.autoplay import Danger

# A blow that is less likely than this is not counted on.
FAINTEST = 0.1


def dangers(state: State, id: int) -> Iterator[Danger]:
    scene = Scene(state)
    me = Participant(scene, scene.fighter(id), scene.square(id))
    weapons = weapons_of(me)

    def odds(option: WeaponOption, attribute: Trait) -> Odds:
        return net_odds(min(me.dice(attribute, option.ability), MOST_DICE), BASE_DIFFICULTY, me.twists)

    def hurts(option: WeaponOption, target: int, metres: int) -> float:
        """Only Dextérité moves. A hit hurts unless every card that it draws stops it."""
        standing = not metres and not option.gear.shoots
        attribute = max(Trait.DEXTERITY, Trait.STRENGTH, key=me.sheet.usable) if standing else Trait.DEXTERITY
        deck, spent = defence_deck(scene, target), metres + option.price + me.prone
        cards, stopping = len(deck), len(deck) - deck.opening

        def through(net: int) -> float:
            hits = max(0, net - spent)
            return (
                1 - comb(stopping, hits) / comb(cards, hits)
                if deck.protects and hits <= cards
                else float(hits > 0)
            )

        return odds(option, attribute).expect(through)

    for option in filter(None, (weapons.blade, weapons.gun if weapons.loaded else None)):
        chances, spent = odds(option, Trait.DEXTERITY), option.price + me.prone
        metres = sum(chances.at_least(spent + 1 + n) >= FAINTEST for n in range(1, MOST_DICE))
        reach = FARTHEST_DRAWN if option.gear.shoots else option.gear.reach
        yield Danger(
            0 if is_immobilised(scene, id) else metres, reach, option.gear.shoots, partial(hurts, option)
        )
