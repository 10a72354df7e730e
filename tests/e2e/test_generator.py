"""scripts/generate.py on a copy of the sources: what is enough to add, and what it refuses."""
import shutil

import pytest

from harness import REPO, run, snapshot, unsanitized, write

pytestmark = unsanitized

TABLE = """version: 1
library: cudemo
link: {title: cuDemo, cuda: [cudemo]}
spelling:
  cuda: {accdemo: cudemo, ACCDEMO: CUDEMO}
parts:
  demo:
    header: acc/demo.h
    headers:
      acc/demo.h: {replaces: [cudemo.h], cuda: [cudemo.h], cpu: []}
    functions:
      - accdemoGetVersion
    enumerations:
      - typedefs: [accdemoResult]
        values: {ACCDEMO_SUCCESS: 0, ACCDEMO_INVALID_VALUE: 4}
"""
LIBRARY = {
    "accelerator/api/demo.yml": TABLE,
    "accelerator/include/acc/demo.h": """#include <acc/detail/begin.h>
#include ACC_BACKEND_PART_(demo)
#ifdef ACC_BACKEND_DECLARES_
accdemoResult accdemoGetVersion(int *edition);
#endif
#include <acc/detail/end.h>
""",
    "accelerator/backends/cpu/demo/CMakeLists.txt": """add_library(acc_demo_cpu SHARED version.c)
target_link_libraries(acc_demo_cpu PUBLIC acc::cpu)
acc_install_target(acc_demo_cpu)
""",
    "accelerator/backends/cpu/demo/version.c": """#include <acc/demo.h>
accdemoResult accdemoGetVersion(int *version) { return *version = 7, ACCDEMO_SUCCESS; }
"""}


@pytest.fixture
def tree(tmp_path):
    for folder in ("accelerator", "cmake", "scripts", "rewriters/policies", "rewriters/gaps"):
        shutil.copytree(REPO / folder, tmp_path / folder)
    shutil.copy(REPO / "CMakeLists.txt", tmp_path)
    return tmp_path


def generate(tree, *options, status=0):
    return run(tree / "scripts" / "generate.py", *options, status=status,
               env={"PYTHONDONTWRITEBYTECODE": "1"}).stderr


def expanded(tree, source, *flags, status=0):
    result = run("cc", "-Iaccelerator/include", *flags, "-E", "-P", "-", cwd=tree, stdin=source,
                 status=status)
    return result.stderr if status else result.stdout.split()


def test_a_library_needs_one_table_one_header_and_one_folder(tree):
    generate(tree)
    before = snapshot(tree)
    write(tree, LIBRARY)
    assert "policies/demo.yml is out of date" in generate(tree, "--check", status=1)
    generate(tree)
    policy = (tree / "rewriters/policies/demo.yml").read_text()
    assert "cudemoGetVersion: accdemoGetVersion" in policy
    assert "`cudemoGetVersion`" in (tree / "docs/support.md").read_text()
    assert '"demo", "cuDemo"' in (tree / "tool/driver/interface_libraries.inc").read_text()
    assert expanded(tree, "#include <acc/cuda_names.h>\nACCDEMO_SUCCESS") == ["CUDEMO_SUCCESS"]
    assert "*edition);" in expanded(tree, "#define edition 2\n#include <acc/demo.h>",
                                    "-DACC_BACKEND_CPU")

    for name in LIBRARY:
        (tree / name).unlink()
    generate(tree)
    assert snapshot(tree) == before


def test_the_build_and_the_installer_take_a_new_library_from_its_table(tree):
    generate(write(tree, LIBRARY))
    run("cmake", "-B", "b", "-G", "Ninja", "-DACC_BUILD_TOOL=OFF", "-DACC_CUDA_PATH=none",
        "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON", cwd=tree)
    assert "demo/version.c" in run("ninja", "-Cb", "-tcommands", "acc_demo_cpu", cwd=tree).stdout
    assert "-lacc_demo_cpu" in (tree / "b/package/acc-demo-cpu.pc").read_text()


def test_the_build_and_the_installer_take_a_new_backend_from_its_folder(tree):
    generate(write(tree, {f"accelerator/backends/sycl/{name}": text for name, text in {
        "backend.yml": "version: 1\nvendor: true\n",
        "CMakeLists.txt": "add_library(acc_sycl INTERFACE)\nacc_install_target(acc_sycl)\n",
        "pkg-config.cmake": 'acc_install_pkg_config(sycl "" -DACC_BACKEND_SYCL -lsycl)\n',
    }.items()}))
    run("cmake", "-B", "b", "-G", "Ninja", "-DACC_BUILD_TOOL=OFF", "-DACC_CUDA_PATH=none",
        "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON", cwd=tree)
    assert "-lsycl" in (tree / "b/package/acc-sycl.pc").read_text()
    assert "Requires: acc-sycl" in (tree / "b/package/acc-process-sycl.pc").read_text()


def test_a_vendors_backend_needs_its_folder_and_its_spellings(tree):
    table = (TABLE.replace("spelling:\n",
                           "spelling:\n  sycl: {accdemo: syclfft, ACCDEMO: SYCLFFT}\n")
             .replace("cpu: []", "cpu: [], sycl: []").replace(": 4}", ": {value: 4, sycl: none}}"))
    target = (tree / "accelerator/api/target.yml").read_text()
    target = target.replace("cuda: []\n", "cuda: []\n        sycl: []\n", 1)
    generate(write(tree, {
        **LIBRARY, "accelerator/api/demo.yml": table,
        "accelerator/api/target.yml": target,
        "accelerator/backends/sycl/backend.yml": "version: 1\nvendor: true\n"}))
    source = "#include <acc/demo.h>\naccdemoGetVersion ACCDEMO_INVALID_VALUE"
    assert expanded(tree, source, "-DACC_BACKEND_SYCL") == ["syclfftGetVersion",
                                                            "ACCDEMO_INVALID_VALUE"]
    assert "The backend sycl does not have <acc/half.h>" in expanded(
        tree, "#include <acc/half.h>", "-DACC_BACKEND_SYCL", status=1)
    assert "one backend only" in expanded(tree, source, "-DACC_BACKEND_SYCL", "-DACC_BACKEND_CPU",
                                          status=1)


@pytest.mark.parametrize("old, new, message", [
    ("version: 1", "version: 2", "demo.yml: version 2 is not known"),
    ("    functions:", "    funtions:", "demo.yml: demo: unknown key 'funtions'"),
    ("library: cudemo", "library: cudemo\nlibrary: fft", "demo.yml:3: library is repeated"),
    ("parts:", "parts: [", "demo.yml:8: "),
    ("- accdemoGetVersion", "- accnewGetVersion", "accnewGetVersion: no prefix under 'spelling'"),
    ("- accdemoGetVersion", "- accMalloc: {cuda: cudemoMalloc}", "accMalloc is listed twice"),
    ("ACCDEMO_SUCCESS: 0", "ACCDEMO_SUCCESS: {}", "ACCDEMO_SUCCESS: 'value' is missing"),
    ("acc/demo.h: {", "acc/other.h: {", "acc/other.h does not exist"),
    ("    functions:", "    guards: {ACC_HAS_DEMO: {cuda: CUDNN_H_}}\n    functions:",
     "CUDNN_H_ is in both rewriters/policies/cudnn.yml and rewriters/policies/demo.yml"),
    ("    functions:", "    hip: {own: [accdemoPlan]}\n    functions:", "accdemoPlan is none of"),
    ("  demo:", "  blas_legacy:", "blas_legacy.yml is written by hand")])
def test_a_bad_table_is_refused_with_its_place_and_nothing_is_written(tree, old, new, message):
    write(tree, {**LIBRARY, "accelerator/api/demo.yml": TABLE.replace(old, new)})
    before = snapshot(tree)
    assert message in generate(tree, status=2)
    assert snapshot(tree) == before


def test_a_table_may_have_a_bom_and_crlf(tree):
    generate(tree)
    table = tree / "accelerator/api/rand.yml"
    table.write_bytes(b"\xef\xbb\xbf" + table.read_bytes().replace(b"\n", b"\r\n").rstrip())
    generate(tree, "--check")
