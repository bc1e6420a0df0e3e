"""Text, in whichever encoding it was saved."""

import codecs
import re

from model.messages import FileProblem, say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def _encoding(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        # An accent in UTF-8 among bytes that are not: no one encoding would read all of it right.
        return "utf-8" if re.search(rb"\xc3[\x80-\xbf]", data) else _code_page(data)
    return "utf-8"


def _code_page(data: bytes) -> str:
    """Excel also offers Macintosh and MS-DOS text. Each is known by where it puts é."""
    return max({"cp1252": 0xE9, "mac_roman": 0x8E, "cp850": 0x82}.items(), key=lambda e: data.count(e[1]))[0]


def decoded(data: bytes, file: str) -> str:
    """With plain line feeds."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in data and not encoding.startswith(("utf-16", "utf-32")):
            raise FileProblem(say("import.not_text", file=file)) from error
        line = len(re.split(r"\r\n?|\n", data[: error.start].decode(encoding, "replace")))
        raise FileProblem(say("import.encoding", file=file, line=line)) from error
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise FileProblem(say("import.not_text", file=file))
    return re.sub(r"\r\r?\n|\r", "\n", text)
