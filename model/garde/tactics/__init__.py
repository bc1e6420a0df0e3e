"""How fighters choose when the app plays them."""
