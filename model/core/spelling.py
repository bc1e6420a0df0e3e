"""Names as people type them."""

import unicodedata

from model.core.messages import Name

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES)
    return "".join(filter(str.isalnum, plain)) or name.strip()


def spellings(name: Name) -> set[str]:
    return {folded(name.fr), folded(name.en)}
