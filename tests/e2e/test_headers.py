"""Every public header names no backend, and a program's macros cannot break it."""
import re

import pytest

from harness import needs_nvcc, run, unsanitized, write
from interface import (ABSENT, C_HEADERS, CPU, EXTRAS, HEADERS, INCLUDE, NVCC, TABLES, code_of,
                       includes, public_headers, toolkit_flags, words_from)

pytestmark = unsanitized

EXTRA_HEADERS = [f"acc/{name}.h" for name in EXTRAS + ([] if ABSENT else ["params_gather"])]
KERNEL_SOURCE = ["-DACC_KERNEL_SOURCE=1", "-x", "c++", "-std=c++17"]
STANDARD = {"c": "assert.h ctype.h errno.h fenv.h float.h limits.h math.h stdbool.h stddef.h "
                 "stdint.h stdio.h stdlib.h string.h time.h sched.h".split()}
STANDARD["c++"] = [*STANDARD["c"], "bits/stdc++.h"]
# No program may define these.
LANGUAGE = re.compile(r"""
    alignas | alignof | asm | auto | bool | break | case | catch | char | class | const
    | const_cast | constexpr | continue | decltype | default | delete | do | double | else | enum
    | explicit | extern | false | final | float | for | friend | goto | if | inline | int | long
    | mutable | namespace | new | noexcept | nullptr | operator | override | private | protected
    | public | reinterpret_cast | return | short | signed | sizeof | static | static_assert
    | static_cast | struct | switch | template | this | thread_local | throw | true | try
    | typedef | typename | union | unsigned | using | virtual | void | volatile | wchar_t | while
    | std(in|out|err) | errno
    | (size|ptrdiff|u?int(\d+|ptr|max))_t | _[_A-Z]\w* | \w+_ | (make_)?acc[A-Z]\w*""", re.X)
TAKEN = {word for part in TABLES.parts for name in part.renamed
         for word in (name.neutral, *name.originals.values())}
TAKEN |= {word for part in TABLES.parts for word in part.portable_types}


def test_no_public_header_tests_for_a_backend_or_includes_one_by_name():
    names = "|".join(backend.name for backend in TABLES.backends)
    by_name = re.compile(rf"ACC_BACKEND_({names.upper()})\b|acc/({names})/|__CUDA|__NV")
    assert len(public_headers()) > 50
    assert [path.name for path in public_headers() if by_name.search(code_of(path))] == []


def test_every_public_header_sets_the_programs_macros_aside():
    whole = [*(header.path for part in TABLES.parts for header in part.headers), *EXTRA_HEADERS,
             "acc/params_gather.h"]
    # These two define only macros, and the others are parts that the whole ones include.
    for header in set(whole) - {"acc/target.h", "acc/cuda_names.h"}:
        lines = re.findall(r"#include (.*)", (INCLUDE / header).read_text().rpartition("#endif")[0])
        assert (lines[0], lines[-1]) == ("<acc/detail/begin.h>", "<acc/detail/end.h>"), header
    included = re.findall("<(.*)>", "".join(code_of(INCLUDE / header) for header in whole))
    assert {str(path.relative_to(INCLUDE)) for path in public_headers()} <= {*whole, *included}


def macros_before_include(words, before, headers):
    """Defines each word as junk, includes the headers, and checks that the macros are back."""
    junk = sorted(word for word in words - TAKEN if not LANGUAGE.fullmatch(word))
    assert {"n", "width", "stream"} <= set(junk)
    return (includes(before) + "".join(f"#undef {word}\n#define {word} 1\n" for word in junk)
            + includes(headers)
            + f"#if {' + '.join(junk)} != {len(junk)}\n#error a macro was lost\n#endif\n")


@pytest.mark.parametrize("language, flags, headers", [
    ("c", ["-x", "c"], C_HEADERS), ("c++", ["-x", "c++", "-std=c++17"], HEADERS),
    ("c++", KERNEL_SOURCE, ["acc/runtime.h", *HEADERS])], ids=["c", "c++", "kernels"])
def test_a_programs_macros_may_come_before_the_include_on_the_cpu(language, flags, headers):
    """The words are taken from the preprocessor's output, which has the pasted ones too."""
    command, headers = ["cc", *CPU, *flags, "-"], [*headers, *EXTRA_HEADERS]
    words = words_from(INCLUDE, *command, "-E", stdin=includes(headers))
    run(*command, "-fsyntax-only", stdin=macros_before_include(words, STANDARD[language], headers))


@needs_nvcc
@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_programs_macros_may_come_before_the_include_on_cuda(language):
    """CUDA's headers come first, as with nvcc: the words that only they use are theirs to guard."""
    command = ["cc", *toolkit_flags()[0], "-x", language, "-"]
    headers = [*C_HEADERS, *EXTRA_HEADERS]
    originals = [name for part in TABLES.parts for header in part.headers if header.path in headers
                 for name in header.includes["cuda"] if not name.startswith("acc/")]
    words = words_from(INCLUDE, *command, "-E", stdin=includes(headers)) | {"n", "width", "stream"}
    words = {word for word in words if not word.startswith("cuda")}
    run(*command, "-fsyntax-only", stdin=macros_before_include(words, originals, headers))


@needs_nvcc
def test_common_macros_do_not_reach_cudas_headers_either(tmp_path):
    macros = "".join(f"#define {word} 4\n" for word in "n m k A B C x alpha size count".split())
    write(tmp_path, {"all.cu": macros + includes([*HEADERS, *EXTRA_HEADERS, "acc/thrust.h"])})
    run(*NVCC, "-ptx", "all.cu", cwd=tmp_path)


@pytest.mark.parametrize("language", ["c", "c++"])
def test_no_macro_of_the_systems_is_set_aside(language):
    """The headers would miss it. Those that are also functions, as C requires, may be."""
    listing = run("cc", "-D_GNU_SOURCE", "-E", "-dM", "-x", language, "-",
                  stdin=includes(STANDARD[language])).stdout
    macros = set(re.findall(r"^#define (\w+) ", listing, re.M))
    hidden = {word for path in INCLUDE.rglob("detail_begin_part.h")
              for word in re.findall(r"#undef (\w+)", path.read_text())}
    assert "n" in hidden and hidden & macros == set()


def test_a_programs_macros_do_not_reach_into_the_dialects_macros():
    words = "aligned unused launcher indirectLauncher DynamicShared visibility".split()
    run("c++", *CPU, *KERNEL_SOURCE, "-include", "acc/runtime.h", "-fsyntax-only", "-",
        stdin="".join(f"#define {word} 1\n" for word in words) + """
        struct __align__(16) Wide { int cell; };
        __global__ void kernel(int *out) {
          __shared__ int tile[2];
          ACC_EXTERN_SHARED int ACC_SHARED_ARRAY(rest);
          *out = tile[0] + rest[0];
        }
        void start(int *out) {
          accLaunch(kernel)(1, 1)(out);
          accLaunchIndirect(&kernel)(1, 1)(out);
        }
        """)
