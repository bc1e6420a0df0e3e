"""A character's Défense deck. It is derived from what is worn, so it never needs rebuilding."""

from dataclasses import dataclass

from model.affrontement.state.cards import Face
from model.affrontement.state.gear import Carry, Piece, Slot
from model.affrontement.state.gifts import Gift
from model.affrontement.state.sheet import Character

OPENINGS = 6


@dataclass(frozen=True)
class Share:
    """The cards that one piece brings when it is whole."""

    piece: Piece
    protection: int
    wear: int

    @property
    def wear_left(self) -> int:
        return max(0, self.wear - self.piece.worn)


@dataclass(frozen=True)
class Defence:
    opening: int
    shares: tuple[Share, ...]
    closed: int = 0  # the Ouvertures that Caparaçonné takes out

    @property
    def protection(self) -> int:
        return sum(share.protection for share in self.shares)

    @property
    def wear(self) -> int:
        return sum(share.wear_left for share in self.shares)

    @property
    def worn(self) -> int:
        return sum(share.wear - share.wear_left for share in self.shares)

    @property
    def stopping(self) -> int:
        """The cards that stop a Blessure."""
        return self.protection + self.wear

    @property
    def protects(self) -> bool:
        return self.stopping > 0

    def __len__(self) -> int:
        return self.opening + self.protection + self.wear

    @property
    def by_face(self) -> dict[Face, int]:
        return {Face.OPENING: self.opening, Face.PROTECTION: self.protection, Face.WEAR: self.wear}

    @property
    def counts(self) -> dict[str, int]:
        """An Usure card is named after its piece too, as `wear:12`."""
        wear = {f"{Face.WEAR}:{share.piece.id}": share.wear_left for share in self.shares}
        return {Face.OPENING: self.opening, Face.PROTECTION: self.protection, **wear}


def face_of(card: str) -> Face:
    return Face(card.partition(":")[0])


def piece_of(card: str) -> int | None:
    piece = card.partition(":")[2]
    return int(piece) if piece else None


def _total(piece: Piece) -> int:
    return piece.gear.protection + piece.gear.wear


def defence_of(character: Character, set_aside: int = 0) -> Defence:
    """Of two armours the better gives its cards, and the other only a bonus that depends on the gap."""
    worn = [piece for piece in character.pieces if piece.carry is Carry.DRAWN]
    armours = [piece for piece in worn if piece.gear.slot is Slot.ARMOUR]
    armours.sort(key=lambda piece: (_total(piece), piece.gear.protection), reverse=True)
    shares = []
    for piece in worn:
        if piece in armours[1:]:
            gap = _total(armours[0]) - _total(piece) if piece == armours[1] else 0
            shares.append(Share(piece, protection=int(gap >= 4), wear=int(gap >= 2)))
        else:
            shares.append(Share(piece, piece.gear.protection, piece.gear.wear))
    closed = character.rank(Gift.CAPARISONED)
    return Defence(max(0, OPENINGS - closed - set_aside), tuple(shares), closed)
