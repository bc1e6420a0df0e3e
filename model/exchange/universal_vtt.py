"""Universal VTT, as Dungeondraft, Dungeon Alchemist and others export it: JSON, in cells."""

import json
import re
from binascii import a2b_base64
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from model.board.alignment import same_shape, squares_for
from model.board.barriers import Fitting, Fixture
from model.board.board import Backdrop, Board
from model.board.geometry import Point, Segment, clipped
from model.board.grid import LARGEST_BOARD
from model.board.walls import LONGEST_WALLS, MOST_WALLS
from model.core.messages import FileProblem, Message, say
from model.exchange.cells import excerpt
from model.exchange.contents import ImportedMap
from model.exchange.decoding import decoded
from model.exchange.map_picture import MapPicture, Watch, checked_picture
from model.exchange.openings import cut_by, unstacked, with_windows
from model.exchange.vtt_export import OWN_KEY, OwnPart
from model.maps.building import within_limits

DEEPEST = 32
FARTHEST = 1e9
# Well above what the most walls take, and counted before any is parsed.
MOST_VALUES = 2_000_000
PIECE = 1 << 20
_PICTURE = re.compile(rb'"image"\s*:\s*"(?=[^"]{1000})')
_SET_ASIDE = "<set aside>"
# A file's path or address, which base64 cannot look like.
_PATH = re.compile(r"(?!data:).{0,990}\.\w{2,6}([?#].*)?|(https?|file)://.*", re.I)


def looks_like_json(data: bytes) -> bool:
    """Whether it starts as JSON does, in any encoding, with or without a byte-order mark."""
    return data[:4096].lstrip(b"\0\xef\xbb\xbf\xff\xfe \t\r\n").startswith((b"{", b"["))


def _pieces(text: bytes | memoryview) -> Iterator[bytes]:
    """Cuts a JSON string into pieces, none of them ending inside an escape."""
    start = 0
    while start < len(text):
        piece = bytes(text[start : start + PIECE])
        if start + PIECE < len(text) and (escape := piece.find(b"\\", -6)) > 0:
            piece = piece[:escape]
        start += len(piece)
        yield piece


class _Reader:
    def __init__(self, file: str, watch: Watch) -> None:
        self._file, self._watch = file, watch
        self._encoded: bytes | memoryview = b""
        self._origin = self._size = (0.0, 0.0)
        self._left_out = Counter[str]()

    def _wrong(self, *path: object) -> FileProblem:
        return FileProblem(say("import.map_field", file=self._file, field=excerpt(".".join(map(str, path)))))

    def _too_many(self) -> FileProblem:
        return FileProblem(say("import.too_many_walls", file=self._file, length=LONGEST_WALLS // 1000))

    def _without_picture(self, data: bytes) -> bytes:
        """Takes the picture out first: parsing so long a string would hold every other thread up."""
        if not (found := _PICTURE.search(data)):
            return data
        if (end := data.find(b'"', found.end())) < 0:
            raise FileProblem(say("import.bad_json", file=self._file, line=data.count(b"\n") + 1))
        self._encoded = memoryview(data)[found.end() : end]
        return data[: found.end()] + _SET_ASIDE.encode() + data[end:]

    def _once_each(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            if key in fields and fields[key] != value:
                raise self._wrong(key)
            fields[key] = value
        return fields

    def _parsed(self, data: bytes) -> dict[str, Any]:
        foreign = FileProblem(say("import.not_a_map", file=self._file))
        too_deep = FileProblem(say("import.too_deep", file=self._file))
        if not looks_like_json(data):
            raise foreign
        if data.count(b",") > MOST_VALUES:
            raise self._too_many()
        try:
            root = json.loads(decoded(data, self._file), object_pairs_hook=self._once_each, parse_int=float)
        except json.JSONDecodeError as error:
            raise FileProblem(say("import.bad_json", file=self._file, line=error.lineno)) from error
        except RecursionError as error:
            raise too_deep from error
        level = [root]
        for _ in range(DEEPEST):
            inside = (one.values() if isinstance(one, dict) else one for one in level)
            level = [value for values in inside for value in values if isinstance(value, dict | list)]
        if level:
            raise too_deep
        if not isinstance(root, dict) or "resolution" not in root:
            raise foreign
        return root

    def _point(self, value: object, *path: object) -> Point:
        if not isinstance(value, dict):
            raise self._wrong(*path)
        for axis in "xy":
            if not isinstance(number := value.get(axis), float) or not abs(number) <= FARTHEST:
                field = ".".join(map(str, (*path, axis)))
                raise FileProblem(say("import.map_number", file=self._file, field=field))
        return value["x"], value["y"]

    def _list(self, value: object, *path: object) -> list[Any]:
        if value is not None and not isinstance(value, list):
            raise self._wrong(*path)
        return value or []

    def _segments(self, line: object, *path: object) -> Iterator[Segment]:
        points = (self._point(point, *path, n) for n, point in enumerate(self._list(line, *path)))
        shifted = ((round(x - self._origin[0], 9), round(y - self._origin[1], 9)) for x, y in points)
        for start, end in pairwise(shifted):
            if segment := clipped((*start, *end), *self._size):
                yield segment
            else:
                self._left_out["doors" if path[0] == "portals" else "walls"] += 1

    def _walls(self, root: dict[str, Any]) -> list[Segment]:
        walls = []
        for key in ("line_of_sight", "objects_line_of_sight"):
            for n, line in enumerate(self._list(root.get(key), key)):
                for segment in self._segments(line, key, n):
                    walls.append(segment)
                    if len(walls) > MOST_WALLS:
                        raise self._too_many()
        return walls

    def _doors(self, root: dict[str, Any]) -> Iterator[Fixture]:
        for n, portal in enumerate(self._list(root.get("portals"), "portals")):
            if (
                not isinstance(portal, dict)
                or len(self._list(portal.get("bounds"), "portals", n, "bounds")) != 2
            ):
                raise self._wrong("portals", n, "bounds")
            if not isinstance(closed := portal.get("closed", True), bool):
                raise self._wrong("portals", n, "closed")
            for bounds in self._segments(portal["bounds"], "portals", n, "bounds"):
                yield Fixture(fitting=Fitting.DOOR, bounds=bounds, open=not closed)

    def _own_part(self, root: dict[str, Any], board: Board) -> OwnPart | None:
        if root.get(OWN_KEY) is None:
            return None
        try:
            own = OwnPart.model_validate(root[OWN_KEY])
        except ValidationError as error:
            raise self._wrong(OWN_KEY) from error
        on_the_map = all(clipped(f.bounds, *board.size) == f.bounds for f in own.fixtures)
        if not on_the_map or not all(map(board.contains, own.blocked | own.difficult)):
            raise self._wrong(OWN_KEY)
        return own

    def _remarks(self, image: object) -> Iterator[Message]:
        if isinstance(image, str) and _PATH.fullmatch(image):
            yield say("import.picture_is_a_path", file=self._file, path=excerpt(image))
        if walls := self._left_out["walls"]:
            yield say("import.walls_left_out", file=self._file, count=walls)
        if doors := self._left_out["doors"]:
            yield say("import.doors_left_out", file=self._file, count=doors)
        if stacked := self._left_out["stacked"]:
            yield say("import.doors_stacked", file=self._file, count=stacked)

    def _picture(self, image: object) -> MapPicture | None:
        if image is None or image == "" or (isinstance(image, str) and _PATH.fullmatch(image)):
            return None
        if not isinstance(image, str):
            raise self._wrong("image")
        encoded = self._encoded if image == _SET_ASIDE else json.dumps(image)[1:-1].encode()
        parts, rest = list[bytes](), ""
        try:
            for piece in _pieces(encoded):
                text = rest + "".join(json.loads(b'"%b"' % piece, strict=False).split())
                if not parts and text.startswith("data:"):
                    text = text.partition(",")[2]
                whole = len(text) // 4 * 4
                parts.append(a2b_base64(text[:whole], strict_mode=True))
                rest = text[whole:]
                self._watch.advance(min(1, len(parts) * PIECE / len(encoded)))
            parts.append(a2b_base64(rest + "=="))
        except ValueError as error:
            raise FileProblem(say("import.not_base64", file=self._file)) from error
        return checked_picture(b"".join(parts), self._file, self._watch)

    def _backdrop(self, picture: MapPicture, pitch: object) -> Backdrop:
        """A picture that was shrunk after the export still covers the map."""
        width, height = self._size
        if isinstance(pitch, float) and 1 <= pitch <= FARTHEST and not same_shape(picture.pixels, self._size):
            width, height = picture.pixels[0] / pitch, picture.pixels[1] / pitch
        return Backdrop(picture=picture.name, pixels=picture.pixels, width=width, height=height)

    def read(self, data: bytes, name: str) -> tuple[ImportedMap, MapPicture | None]:
        root = self._parsed(self._without_picture(data))
        if not isinstance(resolution := root["resolution"], dict):
            raise self._wrong("resolution")
        if resolution.get("map_origin") is not None:
            self._origin = self._point(resolution["map_origin"], "resolution", "map_origin")
        self._size = self._point(resolution.get("map_size"), "resolution", "map_size")
        width, height = map(squares_for, self._size)
        if min(self._size) <= 0:
            raise self._wrong("resolution", "map_size")
        if max(width, height) > LARGEST_BOARD:
            raise FileProblem(
                say("import.map_too_large", file=self._file, width=width, height=height, most=LARGEST_BOARD)
            )
        self._size = min(self._size[0], width), min(self._size[1], height)
        walls, portals = self._walls(root), list(self._doors(root))
        own = self._own_part(root, Board(width=width, height=height))
        if not within_limits([*walls, *(door.bounds for door in (own.fixtures if own else portals))]):
            raise self._too_many()
        if own is None:
            single = unstacked(portals)
            walls, self._left_out["stacked"] = cut_by(walls, single), len(portals) - len(single)
            own = OwnPart(fixtures=tuple(with_windows(walls, single, (width, height))))
        picture = self._picture(root.get("image"))
        backdrop = self._backdrop(picture, resolution.get("pixels_per_grid")) if picture else None
        imported = ImportedMap(
            name=name,
            width=width,
            height=height,
            backdrop=backdrop,
            walls=tuple(walls),
            remarks=tuple(self._remarks(root.get("image"))),
            **dict(own),
        )
        return imported, picture


def read_vtt(data: bytes, file: str, name: str, watch: Watch) -> tuple[ImportedMap, MapPicture | None]:
    return _Reader(file, watch).read(data, name)
