"""The English for changes to the tables of gear."""

GEAR_PHRASES: dict[str, str] = {}
