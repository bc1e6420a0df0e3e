"""The round: the opening, the initiative track and the actions."""
