"""What belongs to this computer rather than to a campaign."""
