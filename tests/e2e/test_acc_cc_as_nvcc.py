"""On the CPU, acc-cc reads a command as nvcc does. Each value here is also checked against nvcc."""
import json
import re

import pytest
from gate_samples import gate
from harness import ACC_CC, needs_nvcc, run, write

both_compilers = pytest.mark.parametrize(
    "compiler", [pytest.param(ACC_CC, id="acc-cc"), pytest.param("nvcc", marks=needs_nvcc)])


def preprocessed(compiler, folder, *arguments):
    text = run(compiler, "-w", "-E", *arguments, "main.cpp", cwd=folder).stdout
    return re.search("^RESULT (.*)$", text, re.M)[1]


@both_compilers
def test_the_options_of_xcompiler_come_first(tmp_path, compiler):
    write(tmp_path, {"first/h.h": "#define WHERE first\n", "second/h.h": "#define WHERE second\n",
                     "main.cpp": '#include "h.h"\nRESULT WHERE LEVEL __cplusplus __OPTIMIZE__\n'})
    assert preprocessed(compiler, tmp_path, "-Ifirst", "-DLEVEL=1", "-O2", "-Xcompiler",
                        "-Isecond,-DLEVEL=2,-O0,-std=c++14", "-std=c++17") == "second 1 201402L 1"


def test_the_scan_searches_the_folders_of_xcompiler_first(tmp_path):
    entry = {"directory": str(tmp_path), "file": "a.cpp",
             "command": "nvcc -Ifirst -Xcompiler -Isecond -c a.cpp"}
    write(tmp_path, {"a.cpp": '#include "h.h"\n', "first/h.h": "", "second/h.h": "cudaError_t e;\n",
                     "compile_commands.json": json.dumps([entry])})
    assert "second/h.h:1:1" in gate(tmp_path, "-p", ".", status=1).stdout


@both_compilers
@pytest.mark.parametrize("given, direct, in_file, for_host", [
    ("'x'", "'x'", "'x'", "x"),
    ('"x y"', '"x y"', "x y", "x y"),
    (r'\"x\"', '"x"', "x", "x"),
    (r'\\\"x\\\"', "\\x\\", '"x"', '"x"'),
    (r"x\,y", "x,y", "x", "x,y"),
    (r'"a\nb"', '"anb"', "anb", "anb"),
    (r'"a\\\\b"', r'"a\b"', r"a\b", r"a\b"),
    ("'x,y'", "'x", "'x", "x y"),
])
def test_quoting(tmp_path, compiler, given, direct, in_file, for_host):
    option = "-DVALUE=" + given
    write(tmp_path, {"main.cpp": "RESULT VALUE\n", "options": option + "\r\n"})
    assert [preprocessed(compiler, tmp_path, *arguments)
            for arguments in ([option], ["-optf", "options"], ["-Xcompiler", option])] == [
        direct, in_file, for_host]


@both_compilers
@pytest.mark.parametrize("options, file, target", [
    ("-MM -odir out", None, "out/m.o"),
    ("-MM -odir out -MT t -MF y.d -o x.d", "x.d", "out/t"),
    ("-MM -MF y.d", "y.d", "m.o"),
    ("-MMD -c -odir out", "out/m.d", "out/m.o"),
    ("-MD -c -o out/z.obj -MT a -MT b", "out/z.d", "b"),
    ("-MMD", "m.d", "m.o"),
    ("-MMD -o out/p", "out/p.d", "out/p"),
    ("-MMD -MF q.d -o out/p", "q.d", "out/p"),
    ("-MMD -lib -o out/l.a", "out/l.d", "out/l.a"),
])
def test_dependency_files_and_their_targets(tmp_path, compiler, options, file, target):
    write(tmp_path, {"src/m.cpp": "int main() {}\n", "out/keep": ""})
    output = run(compiler, "-cudart=none", "-nodlink", *options.split(), "src/m.cpp", cwd=tmp_path)
    written = [str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*.d")]
    assert written == ([file] if file else [])
    rule = (tmp_path / file).read_text() if file else output.stdout
    assert re.match(rf"{target} ?: src/m.cpp", rule)


MACROS = {
    "-G": ["__CUDACC_DEBUG__"],
    "-G -dopt=on": [],
    "-rdc=true": ["__CUDACC_RDC__"],
    "-dlto": ["__CUDACC_RDC__"],
    "-rdc=false --use_fast_math --default-stream legacy": [],
    "-ewp": ["__CUDACC_EWP__"],
    "--default-stream per-thread": ["CUDA_API_PER_THREAD_DEFAULT_STREAM"],
    "--extended-lambda --expt-relaxed-constexpr": ["__CUDACC_EXTENDED_LAMBDA__",
                                                   "__CUDACC_RELAXED_CONSTEXPR__"],
}
ALL_MACROS = sorted({name for names in MACROS.values() for name in names})


@needs_nvcc
@pytest.mark.parametrize("options", MACROS)
def test_the_macros_that_nvccs_options_define(options):
    log = run("nvcc", "-dryrun", *options.split(), "-c", "-x", "cu", "/dev/null").stderr
    assert [name for name in ALL_MACROS if f"-D{name}" in log] == MACROS[options]


def test_after_fix_such_a_macro_is_true_as_it_was_or_remains_a_finding(tmp_path):
    write(tmp_path, {"main.cu": "".join(f'#ifdef {name}\nconst char *seen{i} = "{i}";\n#endif\n'
                                        for i, name in enumerate(ALL_MACROS))})
    report = json.loads(gate(tmp_path, "--fix", "--format=json", status=None).stdout)
    left = {finding["name"] for finding in report["findings"]}
    for options, defined in MACROS.items():
        text = run(ACC_CC, "-E", *options.split(), "main.cu", cwd=tmp_path).stdout
        seen = [ALL_MACROS[int(i)] for i in re.findall(r"^const char \*seen(\d)", text, re.M)]
        assert set(seen) - left == set(defined) - left, options
