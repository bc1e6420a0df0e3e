"""Characters in and out of a campaign: spreadsheets and character files."""
