"""Making a character, and improving one with experience."""
