"""Immutable building blocks for the state."""

from collections.abc import Mapping
from typing import Annotated, Any, NoReturn, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict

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


FrozenMap = Annotated[Mapping[K, V], AfterValidator(lambda mapping: FrozenDict(mapping))]
EMPTY: FrozenDict[Any, Any] = FrozenDict()


class Frozen(BaseModel):
    # Validators are built on first use: building them all would double the launch time.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A changed copy. Unlike `model_copy`, it is validated."""
        changed: Self = self.__pydantic_validator__.validate_python(self.__dict__ | changes)
        return changed

    def __eq__(self, other: object) -> bool:
        """As pydantic's own, without its care for extra and private fields, which is most of its cost."""
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)


def toggled(members: frozenset[V], member: V, on: bool) -> frozenset[V]:
    return members | {member} if on else members - {member}
