"""Dice, decks and their odds, under any ruleset."""
