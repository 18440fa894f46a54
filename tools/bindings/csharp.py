"""The C# package but for its runtime: enumerations, records, P/Invoke and the methods over it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape

from tools.bindings.c import camel
from tools.bindings.foreign import (
    ENUMS,
    FUNCTIONS,
    HANDLES,
    OBJECTS,
    RECORDS,
    REPORTS,
    Function,
    Record,
    Slot,
)
from tools.bindings.headers import ROOT
from tools.bindings.model import NOTICE, C, Value, written_by_hand

# These would clash with names of System.IO, Unity, Godot or MonoGame.
RENAMED = {"path": "Route", "event": "WorldEvent", "terrain": "TerrainDef", "point": "GridPoint"}
RENAMED |= {"pose": "BodyPose", "side": "EdgeSide", "light": "LightDef"}
RENAMED |= {"event_type": "WorldEventType"}
NUMBERS = {"int32": "int", "uint32": "uint", "int64": "long", "uint64": "ulong", "double": "double"}
PUBLIC = {**NUMBERS, "bool": "bool", "time": "double", "text": "string", "bytes": "byte[]"}
NATIVE = {**NUMBERS, "bool": "int", "time": "long", "char": "byte", "void": "void"}
NATIVE |= {"size_t": "nuint", "error_code": "int"}
DEFAULTS = {"unlimited": "double.PositiveInfinity", "false": "false", "true": "true"}
DEFAULTS |= {"no_way": "global::Denizen.Way.None", "nearest_way": "global::Denizen.Way.Nearest"}
# These are read in every frame, so they stay values even if they hold lists.
FRAME_RECORDS = ("steering",)
TEXTS = ("text", "bytes")
SPELT = {"def": "definition", "duration": "seconds"}


def is_plain(name: str) -> bool:
    """Whether C# can use the C form as it is. A Body's text is asked of its World."""
    if name not in RECORDS:
        return name not in ("text", "bool", "time")
    record = RECORDS[name]
    flat = all(f.shape == "one" and (f.type not in TEXTS or name == "body") for f in record.fields)
    return flat and not record.has_init


def title(name: str) -> str:
    return RENAMED.get(name, camel(name))


def lower(name: str) -> str:
    word = camel(SPELT.get(name, name))
    return "@" + word[0].lower() + word[1:]


def summary(doc: str) -> Iterator[str]:
    if doc:
        text = re.sub(r"`([^`]+)`", r"<c>\1</c>", escape(doc, quote=False))
        yield f"/// <summary>{re.sub(r'(?i)unset', 'null', text)}</summary>"


def block(head: str, lines: Iterable[str]) -> Iterator[str]:
    yield from (head, "{", *(f"    {line}" for line in lines), "}")


def native(name: str) -> str:
    if name in RECORDS and not is_plain(name):
        return f"Native.denizen_{name}"
    return {"text": "IntPtr", **NATIVE}.get(name) or title(name)


def declared(value: Value) -> str:
    """The type of a C declaration. Handles and text cross as addresses."""
    name = re.sub(r"^denizen_|(?<=\d)_t|( const)?\*", "", value.type)
    stars = value.type.count("*")
    if name in HANDLES or (name == "char" and stars):
        return "IntPtr" + "*" * (stars - 1)
    return native(name) + "*" * stars


def element(slot: Slot) -> str:
    return PUBLIC.get(slot.type) or title(slot.type)


def read(slot: Slot, value: str) -> str:
    """From the C form of one element."""
    if slot.type in RECORDS and not is_plain(slot.type):
        return f"Marshalling.Read({value})"
    forms = {"bool": "{} != 0", "time": "{} / 1e6", "text": "Call.Text({})"}
    return forms.get(slot.type, "{}").format(value)


def write(slot: Slot, value: str, what: str) -> str:
    if slot.type in RECORDS and not is_plain(slot.type):
        return f'Marshalling.Write({value}, "{what}", ref call)'
    forms = {"bool": "{} ? 1 : 0", "time": "Native.denizen_seconds({})"}
    forms["text"] = f'call.Text({{}}, "{what}")'
    return forms.get(slot.type, "{}").format(value)


def write_all(slot: Slot, values: str) -> str:
    """A pointer to a copy of a list."""
    if is_plain(slot.type):
        return f"call.Copy<{native(slot.type)}>({values})"
    # Debian's Mono lacks the indexer of a ReadOnlySpan that other compilers refer to.
    values += "" if values.endswith(".ToArray()") else ".ToArray()"
    if slot.type == "text":
        return f'call.Texts({values}, "{slot.name}")'
    return f'Marshalling.WriteAll({values}, "{slot.name}", ref call)'


def read_all(slot: Slot, first: str, count: str) -> str:
    if is_plain(slot.type):
        return f"new ReadOnlySpan<{native(slot.type)}>({first}, (int){count}).ToArray()"
    return f"{'Call.Texts' if slot.type == 'text' else 'Marshalling.ReadAll'}({first}, {count})"


# ---- Records


def field_type(field: Slot) -> str:
    name = f"List<{element(field)}>" if field.shape in ("array", "fixed") else element(field)
    return name + "?" * field.optional


def field_value(field: Slot, c: str) -> str:
    """What a property gives. `c` is what goes before the name of a C field."""
    at = f"{c}@{field.name}"
    if field.shape == "fixed":
        return f"new {field_type(field)} {{ {', '.join(f'{at}{n}' for n in range(field.length))} }}"
    if field.length:
        return f"Call.Text((IntPtr){at})"
    if field.type == "bytes":
        return f"new ReadOnlySpan<byte>({at}, (int){c}{field.count}).ToArray()"
    if field.shape == "array":
        made = f"new List<{element(field)}>({read_all(field, at, c + field.count)})"
        return f"{at} == null ? null : {made}" if field.optional else made
    if not field.optional:
        return read(field, at)
    if field.shape == "pointer":
        return f"{at} == null ? null : {read(field, '*' + at)}"
    unset = {"double": f"double.IsNaN({at})", "bool": f"{at} < 0", "glyph": f"{at} == default"}
    is_unset = f"{c}{field.has} == 0" if field.has else unset[field.type]
    return f"{is_unset} ? ({field_type(field)})null : {read(field, at)}"


def field_writing(field: Slot) -> Iterator[str]:
    at, it = f"c.@{field.name}", f"it.{camel(field.name)}"
    if field.shape == "fixed":
        yield f'Call.Need({it}, {field.length}, "{field.name}");'
        yield from (f"{at}{n} = {it}[{n}];" for n in range(field.length))
    elif field.length:
        yield f'Call.Text({it}, new Span<byte>({at}, {field.length}), "{field.name}");'
    elif field.type == "bytes":
        yield f'{at} = call.Copy<byte>({it} ?? throw new ArgumentNullException("{field.name}"));'
        yield f"c.{field.count} = (nuint){it}.Length;"
    elif field.shape == "array":
        yield f"if ({it} != null) {at} = {write_all(field, it + '.ToArray()')};"
        yield f"c.{field.count} = (nuint)({it}?.Count ?? 0);"
    elif field.shape == "pointer":
        yield f"if ({it} != null) {at} = call.One({write(field, it, field.name)});"
    elif field.has:
        yield f"c.{field.has} = {it}.HasValue ? 1 : 0;"
        yield f"{at} = {write(field, it + '.GetValueOrDefault()', field.name)};"
    elif field.optional:
        unset = {"double": "double.NaN", "bool": "-1", "glyph": "default"}[field.type]
        yield f"{at} = {it}.HasValue ? {write(field, it + '.Value', field.name)} : {unset};"
    else:
        yield f"{at} = {write(field, it, field.name)};"


def layout(record: Record, access: str) -> Iterator[str]:
    for value in C.structs[f"denizen_{record.name}"].fields:
        if value.type == "char":
            yield f"{access} fixed byte @{value.name}[{value.length}];"
        else:
            ends = map(str, range(value.length)) if value.length else [""]
            yield from (f"{access} {declared(value)} @{value.name}{end};" for end in ends)


def constructor(record: Record) -> Iterator[str]:
    """For a record that never gains a field."""
    parameters = ", ".join(f"{field_type(f)} {lower(f.name)}" for f in record.fields)
    target = "this.@{0}" if is_plain(record.name) else "{1}"
    yield from summary(record.doc)
    yield from block(
        f"public {title(record.name)}({parameters})",
        (f"{target.format(f.name, camel(f.name))} = {lower(f.name)};" for f in record.fields),
    )


def value_members(record: Record) -> Iterator[str]:
    name, parts = title(record.name), [camel(field.name) for field in record.fields]
    outs = ", ".join(f"out {element(f)} {lower(f.name)}" for f in record.fields)
    yield from constructor(record)
    yield f"public void Deconstruct({outs}) =>"
    yield f"    ({', '.join(lower(f.name) for f in record.fields)}) = ({', '.join(parts)});"
    yield f"public bool Equals({name} other) =>"
    yield f"    {' && '.join(f'{part} == other.{part}' for part in parts)};"
    yield f"public override bool Equals(object? obj) => obj is {name} other && Equals(other);"
    yield f"public override int GetHashCode() => HashCode.Combine({', '.join(parts)});"
    yield f"public static bool operator ==({name} a, {name} b) => a.Equals(b);"
    yield f"public static bool operator !=({name} a, {name} b) => !a.Equals(b);"
    shown = ", ".join(f"{{{part}}}" for part in parts)
    yield f'public override string ToString() => FormattableString.Invariant($"({shown})");'


def plain_record(record: Record) -> Iterator[str]:
    name = title(record.name)
    lines = list(layout(record, "internal readonly"))
    for field in record.fields:
        if field.type != "text":
            lines += summary(field.doc)
            lines.append(
                f"public {field_type(field)} {camel(field.name)} => {field_value(field, 'this.')};"
            )
    lines += [] if record.sized else value_members(record)
    yield from summary(record.doc.partition(" Its names stay")[0])
    yield "[StructLayout(LayoutKind.Sequential)]"
    equatable = "" if record.sized else f" : IEquatable<{name}>"
    yield from block(f"public readonly partial struct {name}{equatable}", lines)


def class_record(record: Record) -> Iterator[str]:
    name, c = title(record.name), native(record.name)
    lines: list[str] = []
    for field in record.fields:
        lines += summary(field.doc)
        lines.append(f"public {field_type(field)} {camel(field.name)} {{ get; set; }}")
    if record.has_init:
        lines += summary("With the library's defaults.")
        lines.append(f"public {name}() : this(Defaults()) {{ }}")
        body = ["Library.Load();", f"{c} c;"]
        body += [f"Call.Check(Native.denizen_{record.name}_init(&c, (nuint)sizeof({c})));"]
        lines += block(f"private static {c} Defaults()", [*body, "return c;"])
    elif not record.sized:
        lines += constructor(record)
    lines += block(
        f"internal {name}({c} c)",
        (f"{camel(field.name)} = {field_value(field, 'c.')};" for field in record.fields),
    )
    yield from summary(record.doc)
    yield from block(f"public sealed unsafe partial class {name}", lines)


def frame_record(record: Record) -> Iterator[str]:
    """Its lists are arrays, of which an empty one takes no memory."""
    name, lines, values = title(record.name), list[str](), []
    for field in record.fields:
        kind, value = field_type(field), field_value(field, "c.")
        if field.shape == "array":
            kind, value = (
                f"{element(field)}[]",
                read_all(field, f"c.@{field.name}", f"c.{field.count}"),
            )
        lines += [*summary(field.doc), f"public {kind} {camel(field.name)} {{ get; }}"]
        values.append(f"{camel(field.name)} = {value};")
    lines += block(f"internal {name}({native(record.name)} c)", values)
    yield from summary(record.doc)
    yield from block(f"public readonly unsafe partial struct {name}", lines)


def marshalling(record: Record) -> Iterator[str]:
    name, c = title(record.name), native(record.name)
    yield f"public static {name} Read({c} c) => new {name}(c);"
    yield from block(
        f"public static {name}[] ReadAll({c}* first, nuint count)",
        [
            f"var all = new {name}[(int)count];",
            "for (int i = 0; i < all.Length; ++i) all[i] = Read(first[i]);",
            "return all;",
        ],
    )
    if record.name in FRAME_RECORDS:
        return
    start = f"Call.Sized<{c}>()" if record.sized else f"default({c})"
    yield from block(
        f"public static {c} Write({name} it, string what, ref Call call)",
        [
            "if (it is null) throw new ArgumentNullException(what);",
            f"var c = {start};",
            *(line for field in record.fields for line in field_writing(field)),
            "return c;",
        ],
    )
    yield from block(
        f"public static {c}* WriteAll({name}[] all, string what, ref Call call)",
        [
            f"var first = call.Room<{c}>(all.Length);",
            "for (int i = 0; i < all.Length; ++i) first[i] = Write(all[i], what, ref call);",
            "return first;",
        ],
    )


# ---- Methods


def parameter(slot: Slot) -> str:
    kind = "ReadOnlySpan<byte>" if slot.type == "bytes" else element(slot)
    if slot.shape == "array":
        kind = f"ReadOnlySpan<{kind}>"
    if slot.default is None:
        return f"{kind} {lower(slot.name)}"
    if slot.default == "{}" and (slot.shape == "pointer" or slot.type == "text"):
        return f"{kind}? {lower(slot.name)} = null"
    word = slot.default.partition("::")[2]
    given = f"{kind}.{camel(word)}" if word else DEFAULTS.get(slot.default, slot.default)
    return f"{kind} {lower(slot.name)} = {given.replace('{}', 'default')}"


def arguments(slot: Slot) -> str:
    name = lower(slot.name)
    if slot.type in HANDLES:
        return f'call.Hold({name}?.Handle, "{slot.name}")'
    if slot.type == "bytes":
        return f"call.Copy({name}), (nuint){name}.Length"
    if slot.shape == "array":
        return f"{write_all(slot, name)}, (nuint){name}.Length"
    if slot.count:
        return f'call.Source({name}, "{slot.name}", out var size), size'
    value = write(slot, name, name[1:])
    value = f"call.One({value})" if slot.shape == "pointer" else value
    may_be_null = slot.default == "{}" and (slot.shape == "pointer" or slot.type == "text")
    return f"{name} is null ? default : {value}" if may_be_null else value


def getters(report: str) -> list[Function]:
    return [function for function in FUNCTIONS if function.owner == report]


def result_type(slot: Slot) -> str:
    if slot.type in REPORTS and len(getters(slot.type)) == 1:
        return result_type(getters(slot.type)[0].results[0])
    if slot.type == "bytes":
        return "byte[]"
    nullable = slot.optional and slot.type in RECORDS
    return element(slot) + ("[]" if slot.shape == "array" else "?" * nullable)


def statements(function: Function) -> Iterator[str]:
    given = [
        'call.Hold(Handle, "this")' if index == function.self else arguments(slot)
        for index, slot in enumerate(function.parameters)
    ]

    def checked(*outs: str) -> str:
        return f"Call.Check(Native.{function.symbol}({', '.join([*given, *outs])}));"

    if not function.results:
        yield checked()
        return
    (out,) = function.results
    c = native(out.type)
    sized = out.type in RECORDS and RECORDS[out.type].sized
    if out.shape == "array":
        if function.changes and function.owner == "world":
            yield "call.Expect<BodyId>(BodyCount);"
        yield from (f"{c}* first;", "nuint count;", "do")
        room = f"first = call.List<{c}>({str(sized).lower()}, out var capacity);"
        yield from list(block("", [room, checked("first", "capacity", "&count")]))[1:]
        yield f"while (call.Outgrown<{c}>(count));"
        yield f"return {read_all(out, 'first', 'count')};"
    elif out.shape == "buffer":
        yield from ("IntPtr buffer;", checked("&buffer"))
        yield f"return Call.Take{camel(out.type)}(buffer);"
    elif out.type in HANDLES:
        yield from ("IntPtr made;", checked("&made"))
        handle = f"new {camel(out.type)}Handle(made)"
        if function.name == "create":
            yield f"Handle = {handle};"
        elif out.type in OBJECTS:
            yield f"return new {camel(out.type)}({handle});"
        else:
            yield f"using var report = new {camel(out.type)}Reader({handle});"
            parts = [f"report.{camel(each.name)}()" for each in getters(out.type)]
            whole = f"new {camel(out.type)}({', '.join(parts)})"
            yield f"return {parts[0] if len(parts) == 1 else whole};"
    else:
        yield f"{c} result = {f'Call.Sized<{c}>()' if sized else 'default'};"
        yield checked("&result")
        nothing = "result.glyph == '.' ? null : " * (out.type == "edge")
        yield f"return {nothing}{read(out, 'result')};"


def is_property(function: Function) -> bool:
    simple = [(each.shape, each.type in PUBLIC) for each in function.results] == [("one", True)]
    return (
        simple and function.self == 0 and len(function.parameters) == 1 and function.name != "hash"
    )


def method(function: Function, setter: Function | None) -> Iterator[str]:
    def body(of: Function) -> Iterator[str]:
        yield f"var call = new Call({'Handle' if of.self is not None else 'null'});"
        yield from block("try", statements(of))
        yield from block("finally", ["call.Dispose();"])

    name = camel(function.name)
    own = [slot for index, slot in enumerate(function.parameters) if index != function.self]
    result = result_type(function.results[0]) if function.results else "void"
    head = f"public {'static ' * (function.self is None)}{result} {name}"
    if function.name == "create":
        head = f"public {result}"
    yield from summary(function.doc)
    if is_property(function):
        parts = list(block("get", body(function)))
        if setter:
            value = replace(setter.parameters[1], name="value")
            parts += block("set", body(replace(setter, parameters=[setter.parameters[0], value])))
        yield from block(head, parts)
        return
    yield from block(f"{head}({', '.join(map(parameter, own))})", body(function))

    names = [lower(slot.name) for slot in own]
    if goals := next((s for s in own if (s.type, s.shape) == ("goal", "array")), None):
        one = [replace(s, name="goal", shape="one") if s is goals else s for s in own]
        passed = ", ".join(names).replace(lower(goals.name), "stackalloc[] { goal }")
        yield from summary(function.doc)
        yield f"{head}({', '.join(map(parameter, one))}) => {name}({passed});"
    finds = any(each.or_none or each.optional for each in function.results)
    if finds and [slot.type for slot in own] == ["text"]:
        yield from summary(f"As `{name}`, but false if there is none.")
        lines = ["var call = new Call(Handle);"]
        asked = f'Native.{function.symbol}(call.Hold(Handle, "this"), {arguments(own[0])}, &result)'
        found = [f"{result} result = default;", f"bool known = Call.Found({asked});"]
        lines += block("try", [*found, "found = result;", "return known;"])
        lines += block("finally", ["call.Dispose();"])
        yield from block(f"public bool Try{name}({parameter(own[0])}, out {result} found)", lines)


def methods(owner: str) -> Iterator[str]:
    name = camel(owner) or "Library"
    by_hand = written_by_hand(f"csharp/src/{name}.cs", r"^ {8}public .*? (\w+)(?:\(|$| =>)")
    own = {each.name: each for each in FUNCTIONS if each.owner == owner}
    setters = {
        n: own.pop(f"set_{n}") for n in list(own) if f"set_{n}" in own and is_property(own[n])
    }
    for function in own.values():
        if camel(function.name) not in by_hand:
            yield from method(function, setters.get(function.name))
    if owner == "world":
        for field in RECORDS["body"].fields:
            if field.type == "text":
                yield from summary(f"The {field.name} of a body. {field.doc}")
                text = f"Call.Text(Body(who).@{field.name})"
                lines = [f"string text = {text};", "GC.KeepAlive(this);", "return text;"]
                yield from block(f"public string {camel(field.name)}Of(BodyId who)", lines)


def holder(owner: str) -> Iterator[str]:
    name = camel(owner) + "Reader" * (owner in REPORTS)
    handle = f"{camel(owner)}Handle"
    yield from block(
        f"internal sealed class {handle} : Handle",
        [
            f'public {handle}(IntPtr made) : base(made, "{name}") {{ }}',
            f"protected override void Destroy(IntPtr it) => Native.denizen_{owner}_destroy(it);",
        ],
    )
    lines = ["internal readonly Handle Handle;", f"internal {name}(Handle it) => Handle = it;"]
    lines += summary("Frees its native memory now. Any later call throws.")
    lines += ["public void Dispose() => Handle.Dispose();", *methods(owner)]
    access = "internal" if owner in REPORTS else "public"
    yield from block(f"{access} sealed unsafe partial class {name} : IDisposable", lines)


def namespace() -> Iterator[str]:
    for name, enum in ENUMS.items():
        values = (
            line
            for number, (word, doc) in enumerate(
                zip(enum.words, enum.docs, strict=True), enum.first
            )
            for line in (*summary(doc), f"{camel(word)} = {number},")
        )
        yield from (*summary(enum.doc), *block(f"public enum {title(name)}", values))
    classes = [record for record in RECORDS.values() if not is_plain(record.name)]
    for record in RECORDS.values():
        form = frame_record if record.name in FRAME_RECORDS else class_record
        yield from form(record) if record in classes else plain_record(record)
    for owner in (*OBJECTS, *REPORTS):
        yield from holder(owner)
    yield from block("public static unsafe partial class Library", methods(""))
    yield from block(
        "internal static unsafe class Marshalling",
        (line for record in classes for line in marshalling(record)),
    )
    imports: list[str] = []
    for record in classes:
        imports.append("[StructLayout(LayoutKind.Sequential)]")
        imports += block(f"public struct denizen_{record.name}", layout(record, "public"))
    for call in C.calls:
        parameters = ", ".join(f"{declared(each)} @{each.name}" for each in call.parameters)
        imports.append("[DllImport(Library.File, CallingConvention = CallingConvention.Cdecl)]")
        imports.append(f"public static extern {declared(call.result)} {call.name}({parameters});")
    yield from block("internal static unsafe class Native", imports)


def files() -> dict[str, str]:
    lines = [f"// <auto-generated> {NOTICE} </auto-generated>", "#nullable enable"]
    lines.append("#pragma warning disable CS1591 // What its name explains has no comment.")
    lines += [
        f"using System{part};" for part in ("", ".Collections.Generic", ".Runtime.InteropServices")
    ]
    return {"Generated.cs": "\n".join([*lines, *block("namespace Denizen", namespace()), ""])}


def surface() -> list[str]:
    """Each public declaration of the package, after the name of its type."""
    by_hand = (path.read_text(encoding="utf-8") for path in ROOT.glob("csharp/src/*.cs"))
    found, owner = set(), ""
    for line in "\n".join([*files().values(), *by_hand]).splitlines():
        if declared_type := re.match(r" {4}(\w+) .*?\b(class|struct|enum) (\w+)", line):
            owner = declared_type[3] if declared_type[1] == "public" else ""
            found |= {f"{owner}: {declared_type[2]}"} if owner else set()
        elif owner and (
            member := re.match(r" {8}(?:public (.+?)(?: =>| :|;$|$)|(\w+ = \d+),)", line)
        ):
            text = re.sub(r"@|global::Denizen.| \{ get; \}", "", member[1] or member[2])
            found.add(f"{owner}: {text}")
    return sorted(found)
