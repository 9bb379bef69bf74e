"""The overloads that one OpenCL C name stands for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from .manifest import Function
from .overloads import WIDTHS

SPACES = ("__private", "__local", "__global", "__generic")
INTEGERS = ("char", "uchar", "short", "ushort", "int", "uint", "long", "ulong")
WORDS = {"half": "ushort", "float": "uint", "double": "ulong"}


@dataclass(frozen=True)
class Parameter:
    kind: str  # As in the manifest: T, V, int or word.
    name: str
    is_result: bool = False


@dataclass(frozen=True)
class Signature:
    parameters: list[Parameter]
    result: str = "T"
    scalars: list[str] = field(default_factory=list)  # Those that may be scalars beside vectors.
    widths: tuple[str, ...] = WIDTHS

    @property
    def is_geometric(self) -> bool:
        return self.parameters[0].kind == "V"


def signature_of(function: Function) -> Signature:
    shape = function.shape
    second = Parameter("int" if shape.is_int else "T", shape.second, shape.is_result)
    return Signature([Parameter("T", "x"), *([second] if shape.second else [])])


def element(kind: str, scalar: str) -> str:
    if kind == "word":
        return WORDS.get(scalar, scalar)
    return kind if kind in INTEGERS else scalar


@dataclass(frozen=True)
class Overload:
    signature: Signature
    scalar: str
    width: str = ""
    space: str = ""  # Of its pointer, if it has one.
    is_mixed: bool = False

    def is_vector(self, parameter: Parameter) -> bool:
        return bool(self.width) and not (self.is_mixed and parameter.name in self.signature.scalars)

    def type_of(self, parameter: Parameter) -> str:
        value = element(parameter.kind, self.scalar) + self.width * self.is_vector(parameter)
        return f"{self.space or '__private'} {value}*" if parameter.is_result else value

    @property
    def result(self) -> str:
        is_reduced = self.signature.is_geometric and self.signature.result != "V"
        return element(self.signature.result, self.scalar) + ("" if is_reduced else self.width)

    @property
    def tag(self) -> str:
        """Tells it from the others of its name."""
        return f"{self.scalar}{self.width}{self.space}{'_mixed' * self.is_mixed}"

    def head(self, name: str, is_named: bool = True) -> str:
        parameters = [self.type_of(p) + f" {p.name}" * is_named for p in self.signature.parameters]
        return f"{self.result} {name}({', '.join(parameters)})"


def overloads_of(signature: Signature, scalar: str) -> Iterator[Overload]:
    for space in SPACES if signature.parameters[-1].is_result else ("",):
        for width in signature.widths:
            yield Overload(signature, scalar, width, space)
            if width and signature.scalars:
                yield Overload(signature, scalar, width, space, is_mixed=True)


ALWAYS, NEVER, FP64 = "1", "0", "LB_FP64"


@dataclass(frozen=True)
class StandardName:
    name: str
    signature: Signature
    body: Callable[[Overload], str]
    # Every scalar type of the name, with the preprocessor condition under which it is ours.
    types: dict[str, str]
    is_strict: bool = False
    # For the mangled names, if it differs. Those are inlined, and so must do no work themselves.
    calling_body: Callable[[Overload], str] | None = None
    declarations: str = ""  # What the bodies call, if no header declares it.
