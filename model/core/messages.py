"""What the model has to say: a key and arguments, which the interface words in the reader's language."""

from enum import StrEnum
from functools import cache, lru_cache
from typing import ClassVar

from model.core.frozen import EMPTY, Frozen, FrozenMap


class Message(Frozen, defer_build=False):
    key: str
    args: FrozenMap[str, "int | str | Message | tuple[int | str | Message, ...]"] = EMPTY


Argument = int | str | Message | tuple[int | str | Message, ...]


def say(key: str, /, **args: Argument) -> Message:
    return Message(key=key, args=args) if args else _plain(key)


@cache
def _plain(key: str) -> Message:
    return Message(key=key)


class GameTerm(StrEnum):
    """Choices that the interface names. Stored logs hold the prefix, so it stays if the class is renamed."""

    prefix: ClassVar[str]

    def __init_subclass__(cls, prefix: str) -> None:
        cls.prefix = prefix


@lru_cache(maxsize=None, typed=True)
def term(word: GameTerm) -> Message:
    """The name of a game term: `Trait.STRENGTH` is `trait.strength`."""
    return _plain(f"{word.prefix}.{word}")


class Name(Frozen):
    """Shipped data is named in both languages."""

    fr: str
    en: str

    @property
    def message(self) -> Message:
        return say("name", fr=self.fr, en=self.en)

    def in_language(self, language: str) -> str:
        return self.fr if language == "fr" else self.en


class EscarmoucheError(Exception):
    """A failure whose reason is fit to be shown."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class RuleViolation(EscarmoucheError):
    """The rules say no. The same command goes through when forced."""


class InvalidCommand(EscarmoucheError):
    """The command makes no sense, so forcing it cannot help."""


class FileProblem(EscarmoucheError):
    """A file cannot be used. It was left as it was."""
