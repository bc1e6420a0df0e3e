"""What the Matériel screens share."""
