"""Reads parlour.h, which is generated in a very regular form."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

HEADER = Path(__file__).parents[2] / "include" / "parlour.h"
SCALARS = ("bool", "int32_t", "int64_t", "uint64_t", "double")
_NO_FIELD = re.compile(r"reserved\[|\bpadding$")


class Shape(Enum):
    """The only kinds of parameter that the C ABI uses."""

    SCALAR = auto()
    ENUM = auto()
    TEXT = auto()
    HANDLE = auto()
    STRUCT = auto()
    ARRAY = auto()  # In: a pointer and a length. Out: a struct of the two.


@dataclass(frozen=True)
class Value:
    """A parameter or a field. `type` has no `const` or `*`."""

    name: str
    type: str
    shape: Shape

    @property
    def may_be_null(self) -> bool:
        return self.name.endswith("_or_null")


@dataclass(frozen=True)
class Function:
    """A function that returns a status."""

    name: str
    inputs: list[Value]
    output: Value | None


class Header:
    """The types and the fallible functions of the C ABI."""

    def __init__(self) -> None:
        source = re.sub(r"//.*", "", HEADER.read_text(encoding="utf-8"))
        self.symbols: list[str] = re.findall(r"\b(parlour_\w+)\(", source)
        self.handles: list[str] = re.findall(r"typedef struct (\w+) \1;", source)
        self.enums: dict[str, dict[str, int]] = {
            name: {key: int(value) for key, value in re.findall(r"(\w+) = (\d+)", body)}
            for name, body in re.findall(r"typedef int32_t (\w+);\nenum \{(.*?)\};", source, re.S)
        }
        self.structs: dict[str, list[Value]] = {}
        self.list_elements: dict[str, str] = {}
        for body, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", source, re.S):
            if element := re.search(r"(\w+) \*data;", body):
                self.list_elements[name] = element[1]
            else:
                fields = [it for it in body.split(";")[:-1] if not _NO_FIELD.search(it)]
                self.structs[name] = [self._value(field) for field in fields]
        self.free_functions: dict[str, str] = {
            type_: name for name, type_ in re.findall(r"void (\w+_free)\((\w+) \*", source)
        }
        self.functions = [
            self._function(name, parameters)
            for name, parameters in re.findall(r"ParlourStatus (\w+)\((.*?)\);", source, re.S)
        ]

    def _function(self, name: str, parameters: str) -> Function:
        values = [self._value(text) for text in parameters.split(",") if "size_t" not in text]
        output = values.pop() if values[-1].name in ("out", "out_or_null") else None
        return Function(name, values, output)

    def _value(self, declaration: str) -> Value:
        type_, name = re.findall(r"\w+", declaration.replace("const ", ""))
        if type_ == "char":
            shape = Shape.TEXT
        elif type_ in self.handles:
            shape = Shape.HANDLE
        elif type_ in self.structs:
            shape = Shape.STRUCT
        elif type_ in self.enums:
            shape = Shape.ENUM
        elif type_ in self.list_elements or "const " in declaration:
            shape = Shape.ARRAY
        elif type_ in SCALARS:
            shape = Shape.SCALAR
        else:
            raise ValueError(f"parlour.h has a parameter of an unknown shape: {declaration}")
        return Value(name, type_, shape)
