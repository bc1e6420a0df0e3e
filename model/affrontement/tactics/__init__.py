"""How a fighter whom nobody plays announces, and allocates successes."""
