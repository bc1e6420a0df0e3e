"""What a ruleset declares, and the registry through which shared code finds it."""
