"""Immutable building blocks for the state."""

from collections.abc import Mapping
from types import GenericAlias
from typing import Annotated, Any, NoReturn, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core.core_schema import CoreSchema, no_info_after_validator_function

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
_new, _set, _MISSING = object.__new__, object.__setattr__, object()


class Frozen(BaseModel):
    # Validators are built on first use: building them all would double the launch time.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A changed copy. Unlike `model_copy`, it validates what changes. The rest keeps its identity."""
        changed, fields = self, self.__dict__
        for name, value in changes.items():
            if value is (old := fields.get(name, _MISSING)):
                continue
            if changed is self:
                changed = _new(type(self))
                _set(changed, "__dict__", fields.copy())
                _set(changed, "__pydantic_fields_set__", set())
                _set(changed, "__pydantic_extra__", None)
                _set(changed, "__pydantic_private__", None)
            if type(value) is type(old) is bool:
                changed.__dict__[name] = value
            else:
                self.__pydantic_validator__.validate_assignment(changed, name, value)
        return changed

    def __eq__(self, other: object) -> bool:
        """As pydantic's own, without its care for extra and private fields, which is most of its cost."""
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)


def toggled(members: frozenset[V], member: V, on: bool) -> frozenset[V]:
    return members | {member} if on else members - {member}
