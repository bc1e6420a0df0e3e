"""Expecting a refusal by its key."""

from contextlib import contextmanager

import pytest

from model import RuleViolation


@contextmanager
def refused(key, kind=RuleViolation):
    with pytest.raises(kind) as caught:
        yield
    assert caught.value.reason.key == key
