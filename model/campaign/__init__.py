"""A campaign as a whole: making one, and applying a command to it."""
