"""Ways to make a campaign file unusable, each with the reason that it must get."""

from tests.support.files.campaign_file import execute


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def edited(statement):
    return lambda path: execute(path, statement)


def another_programs_database(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def a_folder(path):
    path.unlink()
    path.mkdir()


MISHAPS = {
    "missing": ("file.missing", lambda path: path.unlink()),
    "empty": ("file.foreign", rewritten(lambda data: b"")),
    "text": ("file.foreign", rewritten(lambda data: b"Nom;Force\nYsolde;3\n" * 20)),
    "another database": ("file.foreign", another_programs_database),
    "folder": ("file.foreign", a_folder),
    "cut in the header": ("file.damaged", rewritten(lambda data: data[:50])),
    "cut in half": ("file.damaged", rewritten(lambda data: data[: len(data) // 2])),
    "last page lost": ("file.damaged", rewritten(lambda data: data[:-4096])),
    "last bytes lost": ("file.damaged", rewritten(lambda data: data[:-10])),
    "page overwritten": ("file.damaged", rewritten(lambda data: data[:4096] + b"\xff" * 4096 + data[8192:])),
    "garbled sheet": ("file.damaged", edited("UPDATE entities SET data = '{' WHERE kind = 'character'")),
    "no heading": ("file.damaged", edited("DELETE FROM entities WHERE kind = 'heading'")),
    "no sides": ("file.damaged", edited("DELETE FROM entities WHERE kind = 'side'")),
    "no decks": ("file.damaged", edited("DELETE FROM entities WHERE kind = 'decks'")),
    "no log": ("file.damaged", edited("DROP TABLE log")),
    "no format": ("file.damaged", edited("PRAGMA user_version = 0")),
    "newer format": ("file.newer", edited("PRAGMA user_version = 99")),
    "newer ruleset": ("file.newer", edited("UPDATE entities SET data = replace(data, 'affrontement', 'go')")),
}
