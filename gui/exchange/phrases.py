"""The English for what importing and exporting have to say."""

EXCHANGE_PHRASES: dict[str, str] = {}
