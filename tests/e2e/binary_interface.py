#!/usr/bin/python3
"""Adds what programs and the shared libraries must agree on to tests/abi/SOVERSION.txt.

A line is an exported symbol with its type or size, a structure's size or member, or a private
constant. Types are given as the machine sees them, so a new name for one changes nothing.
ACC_BUILD_DIR names the build tree.
"""
import re
import subprocess
import tempfile

from harness import BUILD, REPO
from interface import C_HEADERS, EXTRAS, TABLES, includes

LINKED = [link.name for link in TABLES.links]
LIBRARIES = ["acc_cpu", *(f"acc_{name}_cpu" for name in [*LINKED, *EXTRAS])]
# The private headers whose structures are compiled into programs.
INLINED = ["acc/neutral/rand/engines.h", "acc/cpu/command.h", "acc/cpu/fibers/library.h",
           "acc/cpu/compiled/library.h", "acc/cpu/compiled/records.h"]
HEADERS = ["acc/runtime.h", *(f"acc/{name}.h" for name in EXTRAS), *INLINED,
           *(part.header for part in TABLES.parts
             if part.table.stem in LINKED and part.header in C_HEADERS)]


def output(*command, stdin=None):
    return subprocess.check_output(command, input=stdin, text=True)


def built_libraries(build):
    paths = {name: build / "lib" / f"lib{name}.so" for name in LIBRARIES}
    return {name: path for name, path in paths.items() if path.exists()}


def soversion(library):
    return re.search(r"SONAME +\S+\.so\.(\d+)", output("objdump", "-p", library))[1]


def exports(library):
    """{symbol: "function", or a variable's size}, without what a sanitizer adds."""
    rows = map(str.split, output("nm", "-D", "-P", "--defined-only", library).splitlines())
    return {name: "function" if kind == "T" else f"{int(size[0], 16)} bytes"
            for name, kind, _, *size in rows if not name.startswith("_")}


class Entry(dict):
    """A DWARF entry's attributes."""

    def __init__(self, tag):
        super().__init__()
        self.tag, self.children = tag, []


def read_entries(object_file):
    entries, parents = {}, {}
    for line in output("readelf", "--debug-dump=info", object_file).splitlines():
        if start := re.match(r" <(\d+)><(\w+)>: .*\(DW_TAG_(\w+)\)", line):
            depth = int(start[1])
            entry = parents[depth] = entries[f"<0x{start[2]}>"] = Entry(start[3])
            if depth:
                parents[depth - 1].children.append(entry)
        elif attribute := re.match(r" +<\w+> +DW_AT_(\w+) *: (?:\(ind.*?\): )?(.*)", line):
            entry[attribute[1]] = attribute[2].strip()
    for entry in entries.values():
        entry.type = entries.get(entry.get("type"))
    for entry in entries.values():
        if entry.tag == "typedef" and entry.type and entry.type.tag == "structure_type":
            entry.type.setdefault("name", entry["name"])
    return entries.values()


def members(entry):
    return [f"{member.get('name', '')} at {member.get('data_member_location', 0)}: "
            f"{spell(member.type)}" for member in entry.children]


def spell(entry):
    if entry is None:
        return "void"
    if entry.tag == "pointer_type":
        return "pointer"
    if entry.tag in ("base_type", "enumeration_type"):
        return ("float" if "float" in entry["encoding"] else "int") + entry["byte_size"]
    if entry.tag == "array_type":
        return spell(entry.type) + "".join(f"[{int(bound['upper_bound'], 0) + 1}]"
                                           for bound in entry.children)
    if entry.tag == "subroutine_type":
        parameters = ", ".join(spell(parameter.type) for parameter in entry.children)
        return f"({parameters}) -> {spell(entry.type)}"
    if entry.tag in ("structure_type", "union_type"):
        return entry.get("name") or "{" + ", ".join(members(entry)) + "}"
    return spell(entry.type)


def compile_headers(include, symbols):
    """The headers' debug information, with a variable probe_NAME for each function they declare."""
    source = includes(HEADERS)
    compiler = ["cc", "-DACC_BACKEND_CPU", f"-I{include}", "-x", "c", "-"]
    declared = set(re.findall(r"(\w+)\(", output(*compiler, "-E", stdin=source)))
    source += "".join(f"__typeof__({name}) *probe_{name};\n" for name in declared & symbols)
    with tempfile.NamedTemporaryFile() as scratch:
        output(*compiler, "-g", "-fno-eliminate-unused-debug-types", "-shared", "-fPIC",
               "-o", scratch.name, stdin=source)
        return read_entries(scratch.name)


def describe(build):
    libraries = {name: exports(path) for name, path in built_libraries(build).items()}
    lines, types = set(), {}
    for entry in compile_headers(build / "include", set().union(*libraries.values())):
        name = entry.get("name", "")
        if name.startswith("probe_"):
            types[name.removeprefix("probe_")] = spell(entry.type.type)
        elif entry.tag == "enumerator" and name.startswith("accCpu"):
            lines.add(f"constant {name}: {int(entry['const_value'], 0)}")
        elif entry.tag in ("structure_type", "union_type") and "byte_size" in entry \
                and re.match("acc|dim3|uint3", name):
            aligned = f", aligned to {entry['alignment']}" if "alignment" in entry else ""
            lines.add(f"type {name}: {int(entry['byte_size'], 0)} bytes{aligned}")
            lines.update(f"type {name}.{member}" for member in members(entry))
    return lines | {f"{library} {name}: {types.get(name, kind)}"
                    for library, symbols in libraries.items() for name, kind in symbols.items()}


def record_of(build):
    return REPO / "tests" / "abi" / f"{soversion(build / 'lib' / 'libacc_cpu.so')}.txt"


if __name__ == "__main__":
    # No line is dropped, so this cannot hide a change from the test.
    record = record_of(BUILD)
    known = set(record.read_text().splitlines()) if record.exists() else set()
    record.write_text("".join(f"{line}\n" for line in sorted(known | describe(BUILD))))
