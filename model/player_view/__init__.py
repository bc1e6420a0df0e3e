"""All that the players may know. Their screen is given nothing else."""
