"""The window, its menus, and the screens that belong to no ruleset."""
