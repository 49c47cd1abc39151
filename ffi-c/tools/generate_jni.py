"""Writes Native.java or the JNI shim from parlour.h. Usage: generate_jni.py FILE.java|FILE.c"""

import re
import sys
from pathlib import Path

from c_header import Function, Header, Shape, Value

HEADER = Header()
PRIMITIVES = {
    "bool": "boolean",
    "uint8_t": "byte",
    "int32_t": "int",
    "int64_t": "long",
    "uint64_t": "long",
    "double": "double",
}
DESCRIPTORS = {"boolean": "Z", "int": "I", "long": "J", "double": "D", "byte": "B", "void": "V"}


def camel(name: str) -> str:
    first, *rest = name.removeprefix("parlour_").split("_")
    return first + "".join(word.capitalize() for word in rest)


def class_name(c_type: str) -> str:
    return c_type.removeprefix("Parlour") + ("Handle" if c_type in HEADER.handles else "")


def primitive(value: Value) -> str:
    """The Java type of a scalar or an enum, or of an array's elements."""
    if value.shape is Shape.ENUM:
        return "int"
    return PRIMITIVES[HEADER.list_elements.get(value.type, value.type)]


def java_type(value: Value | None, text: str) -> str:
    if value is None:
        return "void"
    if value.shape in (Shape.HANDLE, Shape.STRUCT):
        return class_name(value.type)
    if value.shape is Shape.TEXT:
        return text
    return primitive(value) + ("[]" if value.shape is Shape.ARRAY else "")


def descriptor(value: Value | None) -> str:
    """The type of a native method's parameter or result, as the JVM spells it."""
    name = java_type(value, "byte[]")
    element = name.removesuffix("[]")
    return "[" * (element != name) + DESCRIPTORS.get(element, f"Lparlour/Native${element};")


def java_parameters(values: list[Value], text: str = "String") -> str:
    return ", ".join(f"{java_type(value, text)} {camel(value.name)}" for value in values)


def java_argument(value: Value) -> str:
    if value.shape is Shape.TEXT:
        return f'Utf8.encode("{value.name.removesuffix("_or_null")}", {camel(value.name)})'
    if value.shape is Shape.ARRAY:
        return f'java.util.Objects.requireNonNull({camel(value.name)}, "{value.name}")'
    return camel(value.name)


def java_method(function: Function) -> str:
    name, inputs, output = camel(function.name), function.inputs, function.output
    call = f"{name}0({', '.join(map(java_argument, inputs))})"
    if output and output.shape is Shape.TEXT:
        call = f"Utf8.decode({call})"
    return f"""
    static {java_type(output, "String")} {name}({java_parameters(inputs)}) {{
        {"return " if output else ""}{call};
    }}
    private static native {java_type(output, "byte[]")} {name}0(
        {java_parameters(inputs, "byte[]")});"""


def java_handle(handle: str) -> str:
    name = class_name(handle)
    return f"""
    static final class {name} extends Handle {{
        private {name}(long address) {{ super(address); }}
    }}"""


def java_enum(name: str, constants: dict[str, int]) -> str:
    """A map from each constant's own name, such as HIT, to its number."""
    prefix = re.sub(r"\B(?=[A-Z])", "_", name).upper()
    short = {key[len(prefix) + 1 :]: number for key, number in constants.items()}
    entries = ", ".join(f'Map.entry("{key}", {number})' for key, number in short.items())
    field = prefix.removeprefix("PARLOUR_")
    return f"    static final Map<String, Integer> {field} = Map.ofEntries({entries});"


def java_record(name: str, fields: list[Value]) -> str:
    record, arguments = class_name(name), ", ".join(camel(field.name) for field in fields)
    withers = [
        f"""
        {record} {camel(f"with_{field.name}")}({java_parameters([field])}) {{
            return new {record}({arguments});
        }}"""
        for field in fields
        if name.endswith("Rules")
    ]
    return f"    record {record}({java_parameters(fields)}) {{{''.join(withers)}}}"


def java_source() -> str:
    members = [
        *(java_enum(name, constants) for name, constants in HEADER.enums.items()),
        *(java_record(name, fields) for name, fields in HEADER.structs.items()),
        *map(java_handle, HEADER.handles),
        "    static native byte[] version();",
        "    static native void release(long address);",
        "    static native long bytesInUse();",
        *map(java_method, HEADER.functions),
    ]
    start = "package parlour;\n\nimport java.util.Map;\n\nfinal class Native {\n"
    start += "    static { NativeLibrary.load(); }\n"
    return start + "    private Native() {}\n" + "\n".join(members) + "\n}\n"


def jni_type(value: Value) -> str:
    return f"j{primitive(value)}" if value.shape in (Shape.SCALAR, Shape.ENUM) else "jobject"


def c_input(value: Value) -> tuple[str, str, str]:
    """The code before the call, the arguments, and the code after the call."""
    name, copy = value.name, f"{value.name}_copy"
    if value.shape is Shape.HANDLE:
        return "", f"address_of(env, {name})", ""
    if value.shape is Shape.STRUCT:
        return f"{value.type} {copy} = {{0}};", f"read_{value.type}(env, {name}, &{copy})", ""
    if value.shape in (Shape.TEXT, Shape.ARRAY):
        is_text = value.shape is Shape.TEXT
        element = "byte" if is_text else primitive(value)
        arguments = f"{copy}.data" if is_text else f"{copy}.data, {copy}.len"
        return f"Copy {copy} = copy_{element}s(env, {name});", arguments, f"free({copy}.data);"
    return "", name, ""


def c_output(value: Value) -> tuple[str, str]:
    """The declaration of `out`, and the code that turns it into `result`."""
    if value.shape is Shape.TEXT:
        return "char *out;", "result = new_text(env, out); parlour_string_free(out);"
    free = HEADER.free_functions.get(value.type)
    if value.shape is Shape.HANDLE:
        wrap = f"result = new_handle(env, &class_{value.type}, out, free_{value.type});"
        return f"{value.type} *out;", wrap
    if value.shape is Shape.ARRAY:
        convert = f"result = new_{primitive(value)}s(env, out.data, out.len); {free}(&out);"
    elif value.shape is Shape.STRUCT:
        convert = f"result = new_{value.type}(env, &out);"
    else:
        convert = "result = out;"
    return f"{value.type} out;", convert


def c_function(function: Function) -> str:
    output = function.output
    inputs = [c_input(value) for value in function.inputs]
    declare, convert = c_output(output) if output else ("", "")
    returns = jni_type(output) if output else "void"
    parameters = "".join(f", {jni_type(value)} {value.name}" for value in function.inputs)
    arguments = [arguments for _, arguments, _ in inputs] + (["&out"] if output else [])
    return f"""
static {returns} JNICALL java_{function.name}(JNIEnv *env, jclass native{parameters}) {{
    (void)native;
    {f"{returns} result = 0;" if output else ""} {declare}
    {" ".join(before for before, _, _ in inputs)}
    if (!(*env)->ExceptionCheck(env) && succeeded(env, {function.name}({", ".join(arguments)}))) {{
        {convert}
    }}
    {" ".join(after for _, _, after in inputs)}
    {"return result;" if output else ""}
}}"""


def c_handle(handle: str) -> str:
    free = HEADER.free_functions[handle]
    return f"""
static Class class_{handle};
static void free_{handle}(void *object) {{ {free}(object); }}"""


def c_struct(name: str, fields: list[Value]) -> str:
    reads = "\n    ".join(
        f"value->{field.name} = (*env)->Get{primitive(field).capitalize()}Field("
        f"env, record, fields_{name}[{index}]);"
        for index, field in enumerate(fields)
    )
    values = ", ".join(f"({jni_type(field)})value->{field.name}" for field in fields)
    return f"""
static Class class_{name};
static jfieldID fields_{name}[{len(fields)}];
static inline {name} *read_{name}(JNIEnv *env, jobject record, {name} *value) {{
    if (!record) return NULL;
    {reads}
    return value;
}}
static inline jobject new_{name}(JNIEnv *env, const {name} *value) {{
    return (*env)->NewObject(env, class_{name}.type, class_{name}.method, {values});
}}"""


def c_look_ups() -> list[str]:
    def find(name: str, parameters: str) -> str:
        path = f"parlour/Native${class_name(name)}"
        return f'find_class(env, "{path}", "({parameters})V", &class_{name})'

    look_ups = [find(handle, "J") for handle in HEADER.handles]
    for name, fields in HEADER.structs.items():
        descriptors = list(map(descriptor, fields))
        look_ups.append(find(name, "".join(descriptors)))
        look_ups += [
            f"(fields_{name}[{index}] = (*env)->GetFieldID("
            f'env, class_{name}.type, "{camel(field.name)}", "{descriptors[index]}"))'
            for index, field in enumerate(fields)
        ]
    return look_ups


def c_method(function: Function) -> str:
    signature = f"({''.join(map(descriptor, function.inputs))}){descriptor(function.output)}"
    return f'    {{"{camel(function.name)}0", "{signature}", (void *)java_{function.name}}},'


def c_source() -> str:
    steps = "\n        && ".join([*c_look_ups(), "register_methods(env, methods, COUNT(methods))"])
    parts = [
        '#include "support.h"',
        *map(c_handle, HEADER.handles),
        *(c_struct(name, fields) for name, fields in HEADER.structs.items()),
        *map(c_function, HEADER.functions),
        "static const JNINativeMethod methods[] = {",
        *map(c_method, HEADER.functions),
        "};",
        f"static bool bind_generated(JNIEnv *env) {{\n    return {steps};\n}}",
    ]
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text({".java": java_source, ".c": c_source}[path.suffix](), "utf-8")
