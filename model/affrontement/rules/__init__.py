"""One file for each named rule: its conditions, figures and effect. `turn` calls them in order."""
