"""What the players may see. Each field is copied by name, so a new secret stays out by default."""

from model.affrontement.cards import Face, Pile
from model.affrontement.scene import Scene
from model.affrontement.sheet import Character, Secret
from model.affrontement.traits import COMBAT_TRAITS, Trait
from model.board.grid import Square
from model.campaign import State
from model.frozen import Frozen, FrozenMap
from model.messages import Name


class SeenFighter(Frozen):
    name: str
    side: int
    square: Square | None
    out: bool
    cards: tuple[tuple[Pile, Face | None], ...]
    gear: tuple[Name, ...] | None
    traits: FrozenMap[Trait, int] | None


class PlayerView(Frozen):
    fighters: tuple[SeenFighter, ...]


def _seen(scene: Scene, character: Character, players_side: int) -> SeenFighter:
    known = set(Secret) if character.side == players_side else character.appraised
    traits = {trait: character.rating(trait) for trait in COMBAT_TRAITS}
    return SeenFighter(
        name=character.name,
        side=character.side,
        square=scene.square(character.id),
        out=scene.is_out(character.id),
        cards=tuple((card.pile, card.shown) for card in character.cards),
        gear=tuple(item.gear.name for item in character.items) if Secret.GEAR in known else None,
        traits=traits if Secret.TECHNIQUE in known else None,
    )


def player_view(state: State, players_side: int) -> PlayerView:
    scene = Scene(state)
    return PlayerView(
        fighters=tuple(_seen(scene, scene.character(f.id), players_side) for f in scene.fighters)
    )
