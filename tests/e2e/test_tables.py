"""Holds every library's table against the generated files, the headers, the backends and CUDA."""
import re

import pytest

from harness import BUILD, REPO, findings, needs_nvcc, run, toolkit_root, unsanitized, write
from interface import (C_HEADERS, CPU, CPU_KERNEL, HEADERS, INCLUDE, NVCC, POLICIES, TABLES,
                       code_of, entries, includes, public_headers, replacements, toolkit_flags,
                       words_from)

# These tests spend their time in compilers.
pytestmark = unsanitized

NAME_SECTIONS = ("functions", "types", "constants", "fields", "guards", "namespaces")
# What the structural rules write, and what has no counterpart in CUDA.
OWN_NAMES = re.compile(r"accLaunch(Indirect)?|acc(Texture|Surface)Reference"
                       r"|ACC_(LAUNCHED(_INDIRECT)?|LAUNCH_CONFIG|EXTERN_SHARED"
                       r"|SHARED_ARRAY|PTX|DEVICE_ARCH|GPU_ARCH|BACKEND_\w+)")
# Parts of the implementation, and include guards.
PRIVATE_NAMES = re.compile(r"\w+_|acc[a-z]*(Cpu|Detail)(?!DeviceId)\w*|ACC_CPU_\w+|ACC_\w+_H")
# The macros that only an option of the compiler's defines. test_cuda_backend.py tries them.
OPTION_MACROS = {name.neutral for part in TABLES.parts for name in part.macros
                 if re.fullmatch(r"__CUDACC_(?!_|VER)\w+__", name.originals["cuda"])}


def promised_names():
    """Every name that the rewriter may write."""
    names = set(replacements("functions", "types", "constants", "guards").values())
    for _, entry, _ in entries("fields", "namespaces"):
        names |= {entry["call"]} if "call" in entry else set()
        names |= {f"{entry['to']}::{member}" for member in entry.get("members", [])}
    return names


def declares(names):
    """Source that compiles only if each name is a macro or is declared."""
    lines = [f"namespace probe{number} {{ using ::{name}; }}" if "::" in name else
             f"#ifndef {name}\nnamespace probe{number} {{ using ::{name}; }}\n#endif"
             for number, name in enumerate(sorted(names - OPTION_MACROS))
             if "thrust" not in name.lower()]
    return includes(HEADERS) + "\n".join(lines) + "\n"


def test_the_generated_files_are_fresh():
    run(REPO / "scripts" / "generate.py", "--check")


def test_every_header_that_a_policy_names_exists():
    named = {header for _, _, header in entries(*NAME_SECTIONS) if header}
    named |= set(replacements("headers").values())
    assert {h for h in named if h.startswith("acc/") and not (INCLUDE / h).is_file()} == set()


def test_the_tables_list_the_headers_that_have_a_backends_part():
    wanting = {str(path.relative_to(INCLUDE)): name for path in public_headers()
               for name in re.findall(r"#include ACC_BACKEND_PART_\((.*)\)", code_of(path))}
    assert wanting == {header.path: header.path[len("acc/"):-len(".h")].replace("/", "_")
                       for part in TABLES.parts for header in part.headers}


def test_no_name_has_two_entries():
    names = [name for name, _, _ in entries("headers", *NAME_SECTIONS)]
    names += [name for policy in POLICIES for name in policy.get("portable", [])]
    seen = set()
    assert [name for name in names if name in seen or seen.add(name)] == []


def test_the_cpu_backend_has_every_promised_and_portable_name():
    portable = {name for policy in POLICIES for name in policy.get("portable", [])}
    run("c++", *CPU_KERNEL, "-fsyntax-only", "-", stdin=declares(promised_names() | portable))


@needs_nvcc
def test_the_cuda_backend_has_every_promised_name_and_each_original_exists(tmp_path):
    originals = {name.originals["cuda"] for part in TABLES.parts for name in part.renamed}
    names = promised_names() | originals
    if not (toolkit_root() / "include/cccl/cuda/iterator").exists():
        names = {name for name in names if not re.fullmatch(r"acc::cxx::\w+_iterator", name)}
    write(tmp_path, {"all.cu": declares(names)})
    run(*NVCC, "-ptx", "all.cu", cwd=tmp_path)


def test_every_public_name_has_an_entry():
    text = run("c++", *CPU_KERNEL, "-E", "-dD", "-P", "-", stdin=includes(HEADERS)).stdout
    text += "".join(code_of(path) for path in (INCLUDE / "acc" / "cuda").rglob("*.h"))
    text = re.sub(r'"[^"\n]*"|\w+ *##', "", text)
    stems = {re.match("(make_)?acc[a-z]*", name)[0] for name in promised_names()
             if re.match(r"(make_)?acc(?!:)", name)}
    shipped = set(re.findall(rf"\b(?:(?:{'|'.join(stems)})[A-Z_]|ACC[A-Z]*_)\w*", text))
    unlisted = {name for name in shipped - promised_names()
                if not OWN_NAMES.fullmatch(name) and not PRIVATE_NAMES.fullmatch(name)}
    assert unlisted == set()


@pytest.mark.parametrize("library", ["runtime", *(link.name for link in TABLES.links)])
def test_a_cpu_library_defines_what_its_headers_declare(library):
    file = BUILD / "lib" / ("libacc_cpu.so" if library == "runtime" else f"libacc_{library}_cpu.so")
    if not file.exists():
        pytest.skip(f"{file.name} was not built")
    linked = {link.name for link in TABLES.links}
    listed = {name.neutral for part in TABLES.parts for name in part.functions
              if part.table.stem == library
              or (library == "runtime" and part.table.stem not in linked)}
    prototypes = "".join(code_of(path) for path in public_headers() if "nvtx" not in str(path))
    declared = listed & set(re.findall(r"(\w+)\(", prototypes))
    exported = set(re.findall(r"\w+$", run("nm", "-D", "--defined-only", file).stdout, re.M))
    assert declared
    assert {name for name in exported if not PRIVATE_NAMES.fullmatch(name)} == declared


@needs_nvcc
def test_the_prototypes_are_cudas():
    """Under CUDA's macros they declare its functions again, which fails in C if a type differs."""
    source = includes(["cuda_runtime.h", *C_HEADERS])
    command = ["cc", *toolkit_flags()[0], "-DACC_BACKEND_DECLARES_", "-DACC_API_=",
               "-DACC_DEVICE_API_=", "-DACC_BY_ADDRESS_API_=", "-x", "c", "-"]
    run(*command, "-fsyntax-only", stdin=source)
    assert "cudaError_t cudaFree(void *pointer);" in run(*command, "-E", "-P", stdin=source).stdout


def paths_in(body):
    """The fields in a structure's body, those of a nested one as `outer.inner`."""
    nested = r"(?:struct|union) {([^{}]*)} *(\w*);"
    while inner := re.search(nested, body):
        prefix = inner[2] and inner[2] + "."
        fields = "".join(f"{prefix}{name};" for name in paths_in(inner[1]))
        body = body[:inner.start()] + fields + body[inner.end():]
    return re.findall(r"([\w.]+)(?:\[\d+\])?[,;]", body)


def cpu_fields():
    """(struct, field) for the CPU backend's structures that have a tag."""
    text = "".join(map(code_of, (INCLUDE / "acc" / "neutral").rglob("types.h")))
    structs = re.findall(r"(?:struct|union) (\w+) {(.*?)^}", text, re.S | re.M)
    return [(struct, name) for struct, body in structs for name in paths_in(body)]


# Prints one static_assert for each fact about the CPU backend, in CUDA's words.
DESCRIBE = r"""
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <type_traits>
void same(const char *theirs, long long ours) {
  printf("static_assert((long long)(%s) == %lld, \"%s\");\n", theirs, ours, theirs);
}
template <class T> void value(const char *theirs, T ours) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) same(theirs, (long long)ours);
  if constexpr (std::is_floating_point_v<T>)
    printf("static_assert(%s == %a && sizeof(%s) == %zu, \"%s\");\n", theirs, (double)ours, theirs,
           sizeof ours, theirs);
}
template <class T> auto layout(const char *size, const char *align) -> decltype(void(sizeof(T))) {
  same(size, sizeof(T));
  same(align, alignof(T));
}
template <class T, class... Incomplete> void layout(Incomplete...) {}
"""


@needs_nvcc
def test_constants_and_layouts_are_cudas(tmp_path):
    parts = [part for part in TABLES.parts if part.header in C_HEADERS]
    cuda = ["c++", *toolkit_flags()[0], "-x", "c++", "-std=c++17", "-"]
    # A version changes with each toolkit, and only a device can compute these special numbers.
    macros = run(*cuda, "-E", "-dM", stdin=includes(C_HEADERS)).stdout
    on_device = set(re.findall(r"#define (\w+) .*__\w+_as_(?:float|double)", macros))
    facts = [f'value("{name.originals["cuda"]}", {name.neutral});'
             for part in parts for name in part.values
             if name.value and name.originals["cuda"] not in on_device
             and not (part.table.stem in (link.name for link in TABLES.links)
                      and re.search("_VER(SION|_)|_(MAJOR|MINOR|PATCH)$", name.neutral))]
    original = {name.neutral: name.originals["cuda"] for part in parts for name in part.types}
    facts += [f'layout<{new}>("sizeof({old})", "alignof({old})");' for new, old in original.items()]
    facts += [f'same("offsetof({original[struct]}, {name})", offsetof({struct}, {name}));'
              for struct, name in cpu_fields() if struct in original]
    source = includes(C_HEADERS) + DESCRIBE + "int main() {\n" + "\n".join(facts) + "}"
    run("c++", *CPU, "-std=c++17", "-x", "c++", "-", "-o", tmp_path / "describe", stdin=source)
    asserts = run(tmp_path / "describe").stdout
    assert asserts.count("\n") > 900

    # Each enumerator is in the same enumeration.
    asserts += "".join(
        f"static_assert(__is_same(decltype({name.neutral}), {each.tag or each.typedefs[0]}));\n"
        for part in parts for each in part.enumerations if each.tag or each.typedefs
        for name in each.members)
    run(*cuda, "-fsyntax-only", stdin=includes(C_HEADERS) + asserts)


def declared_on_the_cpu(source, names):
    """Those of `names` that a kernel source has once it has included `source`."""
    probes = "".join(f"namespace probe{number} {{ using ::{name}; }}\n"
                     for number, name in enumerate(names))
    errors = run("c++", *CPU_KERNEL, "-fsyntax-only", "-w", "-fno-diagnostics-show-caret", "-",
                 stdin=f'{source}#line 1 "probes"\n{probes}', status=None).stderr
    failed = {int(line) for line in re.findall(r"^probes:(\d+):\d+: error", errors, re.M)}
    return [name for line, name in enumerate(names, 1) if line not in failed]


@needs_nvcc
def test_nothing_that_the_cpu_backend_has_is_a_finding(tmp_path):
    """Tries each name of the toolkit's that the CPU's headers, or the system's below them, have."""
    originals = includes(name for part in TABLES.parts for header in part.headers
                         if header.path in C_HEADERS or header.path == "acc/rand_kernel.h"
                         for name in header.includes["cuda"] if not name.startswith("acc/"))
    write(tmp_path, {"names.cu": originals})
    theirs = words_from(toolkit_root(), *NVCC, "-E", "-Xcompiler=-dD", "names.cu",
                        cwd=tmp_path)
    ours, source = ["c++", *CPU_KERNEL, "-E", "-"], includes(HEADERS)
    macros = theirs & set(re.findall(r"#define (\w+)", run(*ours, "-dM", stdin=source).stdout))
    common = theirs & words_from("/", *ours, stdin=source)
    names = declared_on_the_cpu(source, sorted(common - macros))
    assert {"__isnanf", "fma", "hexp", "float4"} <= set(names) and "__align__" in macros

    write(tmp_path, {"names.cu": originals + "".join(
        [*(f"namespace probe{number} {{ using ::{name}; }}\n" for number, name in enumerate(names)),
         *(f"#ifdef {name}\n#endif\n" for name in macros)])})
    assert [found["name"] for found in findings(tmp_path, "names.cu")
            if found["rule"] != "header"] == []


def test_a_policy_lists_every_member_that_the_cpu_backend_has():
    folders = [INCLUDE / "acc" / side / name for side in ("cpu", "neutral")
               for name in ("collectives", "groups", "cxx")]
    words = {word for folder in folders for path in folder.rglob("*.h")
             for word in re.findall(r"\b[A-Za-z]\w*[A-Za-z\d]\b", code_of(path))}
    members = [f"{entry['to']}::{word}" for _, entry, _ in entries("namespaces")
               if "members" in entry for word in sorted(words)]
    declared = set(declared_on_the_cpu(includes(HEADERS), members))
    assert "acc::BlockReduce" in declared
    assert declared - promised_names() == set()
