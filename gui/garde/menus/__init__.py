"""Menus that the sheet, the round and the board share."""
