"""The tactical board. What a gesture means in the game is left to the ruleset's `BoardGestures`."""
