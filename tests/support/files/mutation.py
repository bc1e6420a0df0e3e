"""Seeded damage: to bytes, to the values inside JSON, and to the parts of a workbook. It knows no field."""

import json
import re
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

NUMBERS = (0, 1, 2, 3, 7, -1, -7, 99, 499, 1999, 10**5, 10**9, -(10**9), 2**63, 10**30)
TEXTS = ("", " ", "nobody", "own-999", "<b>{x}&", "=1+1", "../../x", "é" * 200, "a\0b", "\n", "1e999", "٣")
ODDITIES = (None, True, 0.5, 1e308, float("nan"), [], {}, [[]], *NUMBERS, *TEXTS)


def mutated_bytes(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 8))):
        at, length = chance.randrange(len(data) + 1), chance.choice((1, 1, 4, 60, 4096))
        match chance.randrange(8):
            case 0:
                del data[at:]
            case 1:
                del data[at : at + length]
            case 2:
                data[at:at] = data[at : at + length] * chance.choice((1, 50))
            case 3:
                data[at : at + length] = chance.choice((b"\0", b"\xff")) * length
            case 4 if digits := [found.start() for found in re.finditer(rb"[0-9]", data)]:
                data[chance.choice(digits)] = chance.choice(b"0123456789")
            case _:
                data[at : at + 1] = chance.randbytes(1)
    return bytes(data)


def _places(value):
    """Each container, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mutated_value(root, chance, context=None):
    """Mostly with a value of the right type, or one from elsewhere in `context`: the types catch the rest."""
    root = deepcopy(root)
    if not (places := list(_places(root))):
        return chance.choice(ODDITIES)
    holder, key = chance.choice(places)
    old, others = holder[key], [(name, inner[name]) for inner, name in _places(context or root)]
    alike = [value for name, value in others if name == key and value != old]
    match chance.randrange(10):
        case 0:
            del holder[key]
        case 1:
            holder[key] = chance.choice(ODDITIES)
        case 2 if isinstance(holder, dict):
            holder[chance.choice(("0", "3", "999", *TEXTS))] = holder.pop(key)
        case 2:
            holder.append(old)
        case 3 | 4 if alike:
            holder[key] = deepcopy(chance.choice(alike))
        case _ if isinstance(old, bool):
            holder[key] = not old
        case _ if isinstance(old, int | float | None):
            holder[key] = chance.choice(NUMBERS)
        case _ if isinstance(old, str):
            words = [value for _, value in others if isinstance(value, str)]
            holder[key] = chance.choice(chance.choice((TEXTS, words)))
        case _:
            holder[key] = chance.choice((type(old)(), None))
    return root


def mutated_json(data, chance):
    return json.dumps(mutated_value(json.loads(data), chance)).encode()


def mutated_words(data, chance):
    """One cell of a text, or one number or word of some XML."""
    found = chance.choice(list(re.finditer(rb"[^;<>=\"\n ]+", data)) or [re.match(b"", data)])
    return data[: found.start()] + str(chance.choice((*NUMBERS, *TEXTS))).encode() + data[found.end() :]


def mutated_archive(data, chance):
    """Zipped anew, so that the damage gets past the checksums."""
    with ZipFile(BytesIO(data)) as original, ZipFile(copy := BytesIO(), "w") as archive:
        parts = {name: original.read(name) for name in original.namelist()}
        [name] = chance.choices(list(parts), [len(part) for part in parts.values()])
        parts[name] = chance.choice((mutated_bytes, mutated_words, mutated_words))(parts[name], chance)
        for name, part in parts.items():
            archive.writestr(name, part)
    return copy.getvalue()
