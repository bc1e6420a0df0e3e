"""The parts of a sheet, and the menus about a character, under any ruleset."""
