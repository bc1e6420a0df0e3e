"""The English for the reasons that non-player characters give."""

TACTICS_PHRASES: dict[str, str] = {}
