"""Sizes as the GM reads and types them."""

from gui.text.language import decimal


def written(number: float) -> str:
    return decimal(number, 2).rstrip("0").rstrip(".,")


def typed_number(text: str) -> float | None:
    """With a decimal point or comma. None unless it is a likely size."""
    try:
        number = float(text.replace(",", ".").strip().removesuffix("m"))
    except ValueError:
        return None
    return number if 0.01 <= number <= 100_000 else None
