"""The open campaign as widgets see it: its signals, its notices and its ruleset's screens."""
