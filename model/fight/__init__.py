"""Who is in a fight and where, under any ruleset."""
