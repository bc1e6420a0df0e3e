"""The campaign's maps: drawing, tokens, fog and prepared encounters."""
