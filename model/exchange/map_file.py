"""A picture or a Universal VTT file as a map. Its bytes say which, whatever it is called."""

from pathlib import Path

from model.board.alignment import Lattice, board_under, guessed, same_shape, size_in_name
from model.board.barriers import Fixtures, Walls
from model.board.grid import Board
from model.core.draft import Draft
from model.core.messages import say
from model.core.texts import NAME_LIMIT
from model.exchange.contents import FileContents, ImportedMap
from model.exchange.files import read_input
from model.exchange.map_picture import UNWATCHED, MapPicture, Watch, checked_picture, kind_of
from model.exchange.universal_vtt import looks_like_json, read_vtt
from model.maps.catalogue import add_map, lay_out

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAP_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt", *PICTURE_SUFFIXES)
MOST_MAP_MEGABYTES = 300


def _printable(text: str) -> str:
    """A file's name may hold bytes that are no letters, and that could not be saved."""
    return text.encode(errors="replace").decode()


def read_map_picture(path: Path, watch: Watch = UNWATCHED) -> MapPicture:
    return checked_picture(read_input(path, MOST_MAP_MEGABYTES), _printable(path.name), watch)


def _charted(picture: MapPicture, name: str, stem: str) -> ImportedMap:
    size = size_in_name(stem, picture.pixels)
    lattice = Lattice.dividing(picture.pixels, *size) if size else guessed(picture.pixels)
    backdrop = lattice.backdrop(picture.name, picture.pixels)
    width, height = board_under(backdrop)
    aligned = size is not None and same_shape(size, picture.pixels)
    return ImportedMap(name=name, width=width, height=height, backdrop=backdrop, aligned=aligned)


def read_map(path: Path, watch: Watch = UNWATCHED) -> FileContents:
    data, file = read_input(path, MOST_MAP_MEGABYTES), _printable(path.name)
    name = " ".join(_printable(path.stem).split())[:NAME_LIMIT].strip() or file.strip()[:NAME_LIMIT]
    picture: MapPicture | None
    if kind_of(data) or (path.suffix.lower() in PICTURE_SUFFIXES and not looks_like_json(data)):
        picture = checked_picture(data, file, watch)
        imported = _charted(picture, name, path.stem)
    else:
        imported, picture = read_vtt(data, file, name, watch)
    remarks = () if imported.aligned else (say("import.grid_guessed", file=file),)
    pictures = {picture.name: picture.data} if picture else {}
    return FileContents(file=file, maps=(imported,), pictures=pictures, remarks=remarks)


def _add(draft: Draft, imported: ImportedMap) -> Board:
    board = add_map(draft, imported.name, imported.width, imported.height, backdrop=imported.backdrop)
    if imported.walls:
        draft.put(Walls(id=board.id, segments=imported.walls))
    if imported.doors:
        draft.put(Fixtures(id=board.id, all=imported.doors))
    size = say("figure.map_size", width=board.width, height=board.height)
    if imported.doors:
        draft.log("log.map_with_doors", name=board.name or "", size=size, count=len(imported.doors))
    else:
        draft.log("log.map_imported", name=board.name or "", size=size)
    return board


def add_maps(draft: Draft, maps: list[ImportedMap]) -> None:
    """Adds the maps, and lays the last on the GM's table."""
    *_, last = (_add(draft, imported) for imported in maps)
    lay_out(draft, last.id)
