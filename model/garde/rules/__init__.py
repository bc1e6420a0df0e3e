"""One file a rule: its conditions, its figures and its effect."""
