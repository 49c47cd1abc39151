"""Prints a C test that passes NULL, bad UTF-8 and wrong enum values to every function.

Each call has one bad argument. The good ones come from tests/c/samples.h.
"""

from collections.abc import Iterator

from c_header import Function, Header, Shape, Value

HEADER = Header()


def good(function: Function, value: Value) -> str:
    if value.may_be_null:
        return "NULL"
    if value.shape is Shape.TEXT:
        return f'sample_text("{function.name}", "{value.name}")'
    if value.shape is Shape.ARRAY:
        return f"(const {value.type}[]){{1}}, 1"
    if value.shape in (Shape.HANDLE, Shape.STRUCT):
        return f"sample.{value.type}"
    return "0" if value.shape is Shape.ENUM else f'({value.type})sample_number("{value.name}")'


def bad(value: Value) -> Iterator[tuple[str, str]]:
    """Each bad argument, with the status that it must get."""
    if value.shape is Shape.ENUM:
        for number in (-1, len(HEADER.enums[value.type]), 2**31 - 1):
            yield f"({value.type}){number}", "INVALID_ENUM"
    elif value.shape is not Shape.SCALAR and not value.may_be_null:
        yield ("NULL, 1" if value.shape is Shape.ARRAY else "NULL"), "NULL_POINTER"
    if value.shape is Shape.TEXT:
        yield r'"R\xC3\x28"', "INVALID_UTF8"


def checks(function: Function) -> Iterator[str]:
    arguments = [good(function, value) for value in function.inputs]
    if function.output:
        arguments.append("untouched_output()")
    if function.output and not function.output.may_be_null:
        call = f"{function.name}({', '.join([*arguments[:-1], 'NULL'])})"
        yield f"MISUSE({call}, PARLOUR_STATUS_NULL_POINTER);"
    for index, value in enumerate(function.inputs):
        for argument, status in bad(value):
            spoilt = [*arguments[:index], argument, *arguments[index + 1 :]]
            yield f"MISUSE({function.name}({', '.join(spoilt)}), PARLOUR_STATUS_{status});"


if __name__ == "__main__":
    lines = [
        "Samples sample = new_samples();",
        *(line for function in HEADER.functions for line in checks(function)),
        *(f"{free}(NULL);" for free in HEADER.free_functions.values()),
        *(f"{HEADER.free_functions[handle]}(sample.{handle});" for handle in HEADER.handles),
        "return report();",
    ]
    print("#define HANDLE_FIELDS", *(f"{handle} *{handle};" for handle in HEADER.handles))
    print('#include "samples.h"\n\nint main(void) {\n    ' + "\n    ".join(lines) + "\n}")
