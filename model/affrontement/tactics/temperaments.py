"""What sets the temperaments apart."""

from typing import NamedTuple

from model.core.state import Temperament


class Preferences(NamedTuple):
    # How much they like blows of Force, of Dextérité, and shots. Dextérité leaves room to counter.
    force: float = 0.95
    melee: float = 1
    shooting: float = 1
    # They charge if this, added to Force, beats Dextérité.
    charges: int = 1
    # They use words if that pool beats their weapons' by this many dice.
    speaks_from: int = 0
    # How much bigger the blows to come look to them.
    fear: float = 1
    # The Endurance at which they rest when left alone. At 0, they go on until they are about to fall.
    rests: int = 2
    keeps_willpower: int = 3
    # Goes for the weakest, and backs away from the rest.
    preys: bool = False
    # How much they like to push, trip and grapple.
    wrestles: float = 1


PREFERENCES = {
    None: Preferences(),
    Temperament.BRUTE: Preferences(
        force=1.4, shooting=0.4, charges=2, speaks_from=3, fear=0, rests=0, keeps_willpower=2, wrestles=1.5
    ),
    Temperament.MINDLESS: Preferences(
        force=1.4, shooting=0.4, charges=2, speaks_from=9, fear=0, rests=0, keeps_willpower=2, wrestles=0
    ),
    Temperament.CAREFUL: Preferences(
        force=0.65, shooting=1.2, charges=-5, fear=2, rests=4, keeps_willpower=4
    ),
    Temperament.SKIRMISHER: Preferences(force=0.5, melee=0.7, shooting=1.4, charges=-5, preys=True),
    Temperament.LEADER: Preferences(speaks_from=-1),
}
