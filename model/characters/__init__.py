"""The campaign's characters: the roster, creation, experience, the bestiary and gear."""
