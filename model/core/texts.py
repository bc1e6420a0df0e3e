"""The texts that users type, with their limits."""

from typing import Annotated

from pydantic import StringConstraints

NAME_LIMIT = 80
TEXT_LIMIT = 100_000

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LIMIT)]
Text = Annotated[str, StringConstraints(max_length=TEXT_LIMIT)]
