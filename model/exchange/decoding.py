"""Text, in whichever encoding it was saved."""

import re

from model.core.messages import FileProblem, say

# What editors and spreadsheets offer in Western Europe. Among all encodings, short files are misread.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp850"),
)


def decoded(data: bytes, file: str) -> str:
    """The file's text, with plain line feeds."""
    import chardet

    data = data.removesuffix(b"\x1a")  # the end of a DOS file
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise FileProblem(say("import.not_text", file=file))
    if not encoding.lower().startswith("utf") and re.search(rb"\xc3[\x80-\xbf]", data):
        encoding = "utf-8"  # partly, so it is refused below rather than read with “Ã©” for “é”
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(re.split(r"\r\n?|\n", data[: error.start].decode(encoding, "replace")))
        raise FileProblem(say("import.encoding", file=file, line=line)) from error
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise FileProblem(say("import.not_text", file=file))
    return re.sub(r"\r\r?\n|\r", "\n", text)
