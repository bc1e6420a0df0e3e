"""The scale of degrees, on which nearly everything is rated."""

from model.core.messages import Message, Name

HIGHEST = 6
DEGREES = range(1, HIGHEST + 1)
# French agrees in gender, so these are data rather than phrases: masculine, feminine, English.
_NAMES = (
    ("Nul", "Nulle", "None"),
    ("Négligeable", "Négligeable", "Negligible"),
    ("Banal", "Banale", "Ordinary"),
    ("Respectable", "Respectable", "Respectable"),
    ("Magistral", "Magistrale", "Masterful"),
    ("Extrême", "Extrême", "Extreme"),
    ("Surhumain", "Surhumaine", "Superhuman"),
)


def degree_name(degree: int, feminine: bool = False) -> Message:
    names = _NAMES[max(0, min(HIGHEST, degree))]
    return Name(fr=names[feminine], en=names[2]).message


def as_degree(count: int) -> int:
    """A skill, or a number of guard boxes, brought onto the scale."""
    return count // 2
