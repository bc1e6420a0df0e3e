"""A picture or a Universal VTT file as a map. Its bytes say which, whatever it is called."""

from contextlib import suppress
from pathlib import Path

from model.board.alignment import Lattice, board_under, evened, guessed
from model.board.barriers import Fitting, Fixtures
from model.board.board import board_of
from model.board.grid import LARGEST_BOARD
from model.board.walls import add_walls
from model.core.draft import Draft
from model.core.messages import say
from model.core.texts import NAME_LIMIT
from model.exchange.contents import FileContents, GridSource, ImportedMap
from model.exchange.files import read_input
from model.exchange.grid_in_name import grid_in_name
from model.exchange.map_picture import UNWATCHED, MapPicture, Watch, checked_picture, kind_of, upright_grey
from model.exchange.universal_vtt import looks_like_json, read_vtt
from model.maps.building import add_map, lay_out
from model.maps.rescaling import RescaleMap

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif")
VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
MAP_SUFFIXES = (*VTT_SUFFIXES, *PICTURE_SUFFIXES)
MOST_MAP_MEGABYTES = 300


def _printable(text: str) -> str:
    """A file's name may hold bytes that are no letters, and that could not be saved."""
    return text.encode(errors="replace").decode()


def read_map_picture(path: Path, watch: Watch = UNWATCHED) -> MapPicture:
    return checked_picture(read_input(path, MOST_MAP_MEGABYTES), _printable(path.name), watch)


def grid_of(picture: MapPicture, stem: str) -> tuple[Lattice, GridSource]:
    named, suits = grid_in_name(stem, picture.pixels) or (None, False)
    if named and suits:
        return named, GridSource.GIVEN
    from model.exchange.grid_in_picture import grid_in

    found = grid_in(upright_grey(picture.data))
    if found and max(picture.pixels) / found.lattice.across < LARGEST_BOARD - 1:
        return evened(found.lattice, picture.pixels), GridSource.FOUND if found.sure else GridSource.UNSURE
    return named or guessed(picture.pixels), GridSource.GUESSED


def _as_a_map(picture: MapPicture, name: str, file: str) -> ImportedMap:
    lattice, source = grid_of(picture, Path(file).stem if Path(file).suffix.lower() in MAP_SUFFIXES else file)
    backdrop = lattice.backdrop(picture.name, picture.pixels)
    width, height = board_under(backdrop)
    remarks = {
        GridSource.UNSURE: (say("import.grid_unsure", file=file),),
        GridSource.GUESSED: (say("import.grid_guessed", file=file),),
    }
    return ImportedMap(
        name=name, width=width, height=height, backdrop=backdrop, grid=source, remarks=remarks.get(source, ())
    )


def holds_a_picture(path: Path) -> bool:
    """False too if it cannot be read, which its reader will explain."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return kind_of(file.read(64)) is not None
    return False


def read_map(path: Path, watch: Watch = UNWATCHED) -> FileContents:
    data, file = read_input(path, MOST_MAP_MEGABYTES), _printable(path.name)
    name = " ".join(_printable(path.stem).split())[:NAME_LIMIT].strip() or file.strip()[:NAME_LIMIT]
    picture: MapPicture | None
    if kind_of(data) or (path.suffix.lower() in PICTURE_SUFFIXES and not looks_like_json(data)):
        picture = checked_picture(data, file, watch)
        imported = _as_a_map(picture, name, file)
    else:
        imported, picture = read_vtt(data, file, name, watch)
    pictures = {picture.name: picture.data} if picture else {}
    return FileContents(file=file, maps=(imported,), pictures=pictures, remarks=imported.remarks)


def add_maps(draft: Draft, maps: list[ImportedMap], cell_metres: float = 1) -> None:
    """Adds the maps, and lays the last on the GM's table."""
    for new in maps:
        ground = {"backdrop": new.backdrop, "blocked": new.blocked, "difficult": new.difficult}
        lay_out(draft, id := add_map(draft, new.name, new.width, new.height, **ground).id)
        add_walls(draft, id, new.walls)
        if new.fixtures:
            draft.put(Fixtures(id=id, all=new.fixtures))
        if cell_metres != 1:
            RescaleMap(cell_metres=cell_metres).run(draft)
        board, doors = board_of(draft), sum(fixture.fitting is Fitting.DOOR for fixture in new.fixtures)
        size = say("figure.map_size", width=board.width, height=board.height)
        if doors:
            draft.log("log.map_with_doors", name=board.name or "", size=size, count=doors)
        else:
            draft.log("log.map_imported", name=board.name or "", size=size)
