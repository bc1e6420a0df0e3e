"""The English for creation and advancement."""

CREATION_PHRASES: dict[str, str] = {}
