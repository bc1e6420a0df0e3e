"""Immutable building blocks for the state."""

from collections.abc import Callable, Mapping
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, NoReturn, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import SchemaValidator, ValidationError
from pydantic_core.core_schema import CoreSchema, definitions_schema, no_info_after_validator_function

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A plain dict inside a frozen model could still be changed behind the back of `apply`."""

    def _refuse(self, *_args: object, **_kwargs: object) -> NoReturn:
        raise TypeError("the state is frozen: submit a command")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def _checked_as_a_dict(mapping: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    """pydantic checks a dict several times faster than a Mapping."""
    return no_info_after_validator_function(FrozenDict, handler(GenericAlias(dict, get_args(mapping))))


FrozenMap = Annotated[Mapping[K, V], GetPydanticSchema(_checked_as_a_dict)]
EMPTY: FrozenDict[Any, Any] = FrozenDict()
_new, _MISSING = object.__new__, object()
_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class _FieldChecks(dict[str, Callable[[object], object]]):
    """A validator for each field of a model. pydantic's `validate_assignment` goes through them all."""

    def __init__(self, kind: type[BaseModel]) -> None:
        kind.model_rebuild()
        whole: Any = kind.__pydantic_core_schema__
        # The models that it holds several times, or itself if it is recursive, are defined beside it.
        self._shared = whole.get("definitions", [])
        candidates = (whole, whole["schema"], *self._shared)
        self._fields = next(one for one in candidates if one.get("cls") is kind)["schema"]["fields"]

    def __missing__(self, name: str) -> Callable[[object], object]:
        schema = definitions_schema(self._fields[name]["schema"], self._shared)
        self[name] = SchemaValidator(schema).validate_python
        return self[name]


_checks_of = cache(_FieldChecks)


class Frozen(BaseModel):
    # Validators are built on first use: building them all would double the launch time.
    # A model that several others hold, and that every table needs, opts out so as to be built only once.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A changed copy. Unlike `model_copy`, it validates what changes. The rest keeps its identity."""
        fields = old = self.__dict__
        for name, value in changes.items():
            if value is not old.get(name, _MISSING):
                if fields is old:
                    fields, checks = old.copy(), _checks_of(type(self))
                try:
                    fields[name] = checks[name](value)
                except (ValidationError, KeyError):
                    type(self)(**old | changes)  # raises it again, with the name of the field
                    raise
        if fields is old:
            return self
        changed = _new(type(self))
        _set_fields(changed, fields)
        _set_given(changed, set())
        _set_extra(changed, None)
        _set_private(changed, None)
        return changed

    def __eq__(self, other: object) -> bool:
        """As pydantic's own, without its care for extra and private fields, which is most of its cost."""
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)


def toggled(members: frozenset[V], member: V, on: bool) -> frozenset[V]:
    return members | {member} if on else members - {member}
