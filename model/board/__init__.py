"""The 1 m grid that both rulesets fight on."""
