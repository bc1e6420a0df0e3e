"""Words the model's messages."""

from collections import ChainMap
from collections.abc import Mapping

from gui.text.language import language, translate
from gui.text.phrases import PHRASES
from model.core.messages import Argument, GameTerm, Message, term

_phrases = ChainMap[str, str]({}, PHRASES)


def use_phrases(phrases: Mapping[str, str]) -> None:
    _phrases.maps[0] = dict(phrases)


def _argument(value: Argument, code: str) -> int | str:
    if isinstance(value, tuple):
        return ", ".join(str(_argument(part, code)) for part in value)
    return word(value, code) if isinstance(value, Message) else value


def word(message: Message | GameTerm, code: str | None = None) -> str:
    code = code or language()
    if isinstance(message, GameTerm):
        message = term(message)
    if message.key == "name":
        return str(message.args[code])
    args = {name: _argument(value, code) for name, value in message.args.items()}
    return translate(code, _phrases[message.key], **args)


def in_french(game_term: Message | GameTerm) -> str:
    """For tooltips in English, where a game term keeps its French name."""
    return "" if language() == "fr" else word(game_term, "fr")


def sentence(message: Message) -> str:
    text = word(message)
    return text[:1].upper() + text[1:]
