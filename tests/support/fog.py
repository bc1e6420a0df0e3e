"""What the players know of a square."""

from model.maps.fog import knowledge

UNKNOWN, REMEMBERED, VISIBLE = range(3)


def known_of(state, square):
    known = knowledge(state)
    return VISIBLE if known is None or known.sees(square) else REMEMBERED if known.knows(square) else UNKNOWN
