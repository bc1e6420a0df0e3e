"""Imports and exports from the window: characters, maps and parts of another campaign."""
