"""The two ways to install, and the three ways to reach the interface, all outside the checkout."""
import os
import re
import shlex
import shutil

import pytest
from harness import REPO, needs_nvcc, run, unsanitized, write

pytestmark = unsanitized

JOBS = str(os.cpu_count())
QUICK_BUILD = ("-G", "Ninja", "-DCMAKE_BUILD_TYPE=None")
DOCS = "share/doc/acc-rewrite"
HAS_DPKG = all(shutil.which(program) for program in ("dpkg-shlibdeps", "file"))

# nvcc takes all of this. A host compiler needs the right flags for the missing include, the missing
# return, and the tile that is filled through its first row.
KERNEL = """#include <cstdio>
__device__ int mark(int *cell) { *cell = 1; }
__global__ void count(int *total, int cells) {
  __shared__ int tile[7][2];
  for (int i = 0; i < cells; i++) tile[0][i] = 1;
  mark(&tile[0][0]);
  atomicAdd(total, tile[threadIdx.x / 2][threadIdx.x % 2]);
}
int main(int argc, char **) {
  int *total;
  if (accMallocManaged(&total, sizeof *total)) return 1;
  *total = 0;
  accLaunch(count)(3, 14)(total, 14 * argc);
  accDeviceSynchronize();
  std::printf("%d\\n", *total);
}
"""
CPU_PROJECT = """cmake_minimum_required(VERSION 3.25)
project(user CXX)
{get_acc}
add_executable(user)
acc_cpu_kernel_sources(user user.cu)
target_compile_options(user PRIVATE -O3)
target_link_libraries(user PRIVATE acc::cpu)
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A git repository of the sources as they are now, committed or not."""
    origin = tmp_path_factory.mktemp("origin")

    def left_out(folder, names):
        return [name for name in names if folder == str(REPO) and
                (name.startswith(("build", ".")) or name == "tests")]

    shutil.copytree(REPO, origin, ignore=left_out, dirs_exist_ok=True, symlinks=True)
    run("git", "init", "-qb", "main", cwd=origin)
    run("git", "add", "-A", cwd=origin)
    run("git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-qm", "All",
        cwd=origin)
    return origin.as_uri()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory, url):
    """An installation that was moved, and whose checkout is gone. Its .deb lies beside it."""
    top = tmp_path_factory.mktemp("install")
    clone = top / "clone"
    run("git", "clone", "-q", url, clone)
    run("cmake", "-B", "build", *QUICK_BUILD, "-DACC_BUILD_TESTS=OFF", cwd=clone)
    run("cmake", "--build", "build", "-j", JOBS, cwd=clone)
    run("cmake", "--install", "build", "--prefix", top / "first", cwd=clone)
    if HAS_DPKG:
        run("cpack", "-B", top, cwd=clone / "build")
    shutil.rmtree(clone)
    return (top / "first").rename(top / "moved here")


def migrate_an_example(prefix, folder):
    project = shutil.copytree(prefix / DOCS / "compile_commands_examples/make-bear",
                              folder / "example")
    run(prefix / "bin/acc-rewrite", "-p", "build", "--fix", "--verify", "--stages=cpu", cwd=project)
    assert "accLaunch(transpose_tiles)" in (project / "transpose.cu").read_text()


def build_user(folder, cmake_lists, *options):
    write(folder, {"user.cu": KERNEL, "CMakeLists.txt": cmake_lists})
    run("cmake", "-B", "b", *QUICK_BUILD, *options, cwd=folder)
    run("cmake", "--build", "b", "--target", "user", "-j", JOBS, cwd=folder)
    return folder / "b/user"


def test_the_main_job_from_a_clone(prefix, tmp_path):
    migrate_an_example(prefix, tmp_path)


@pytest.mark.skipif(not HAS_DPKG, reason="needs dpkg-dev and file")
def test_the_main_job_from_the_debian_package(prefix, tmp_path):
    [package] = prefix.parent.glob("acc-rewrite_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends").stdout
    for name in ("libclang1-", "libclang-common-", "libglib2.0", "libjansson", "libyaml", "g++"):
        assert name in depends
    assert "cuda" not in depends
    run("dpkg-deb", "--extract", package, tmp_path)
    migrate_an_example(tmp_path / "usr", tmp_path)


def test_find_package(prefix, tmp_path):
    project = CPU_PROJECT.format(get_acc="find_package(acc 0.1 REQUIRED COMPONENTS ${PARTS})")
    user = build_user(tmp_path, project, f"-DCMAKE_PREFIX_PATH={prefix}", "-DPARTS=cpu")
    assert run(user).stdout == "42\n"
    assert "acc::tpu is not" in run("cmake", "b", "-DPARTS=tpu", cwd=tmp_path, status=1).stderr


@needs_nvcc
def test_find_package_for_cuda(prefix, tmp_path):
    user = build_user(tmp_path, """cmake_minimum_required(VERSION 3.25)
        project(user CUDA)
        find_package(acc REQUIRED COMPONENTS cuda)
        add_executable(user user.cu)
        target_compile_options(user PRIVATE --pre-include=acc/runtime.h)
        target_link_libraries(user PRIVATE acc::cuda)""", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert b".nv_fatbin" in user.read_bytes()


@pytest.mark.parametrize("compiler, variable", [("g++", "gcc_kernel_flags"),
                                                ("clang++", "clang_kernel_flags")])
def test_pkg_config(prefix, tmp_path, compiler, variable):
    def pkg_config(*arguments):
        env = {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
        return shlex.split(run("pkg-config", *arguments, env=env).stdout)

    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    modules = [path.stem for path in (prefix / "lib/pkgconfig").glob("*-cpu.pc")]
    assert {"acc-cpu", "acc-driver-cpu", "acc-rand-cpu", "acc-rtc-cpu",
            "acc-process-cpu"} <= set(modules)
    write(tmp_path, {"user.cu": KERNEL})
    run(compiler, "-std=c++17", "-O3", *pkg_config(f"--variable={variable}", "acc-cpu"), "user.cu",
        *pkg_config("--cflags", "--libs", *modules), cwd=tmp_path)
    assert run(tmp_path / "a.out", env={"LD_LIBRARY_PATH": str(prefix / "lib")}).stdout == "42\n"


def test_fetch_content_needs_neither_libclang_nor_glib(url, tmp_path):
    project = CPU_PROJECT.format(get_acc=f"""include(FetchContent)
        FetchContent_Declare(acc GIT_REPOSITORY {url} GIT_TAG main)
        FetchContent_MakeAvailable(acc)""")
    assert run(build_user(tmp_path, project)).stdout == "42\n"
    cache = (tmp_path / "b/CMakeCache.txt").read_text()
    assert "LibClang" not in cache and "GLib" not in cache


@pytest.mark.parametrize("program, option", [("acc-rewrite", "verify"), ("acc-cc", "backend")])
def test_every_option_is_in_the_man_page_and_the_completions(prefix, program, option):
    usage = run(prefix / "bin" / program, "--help").stdout
    listed = re.findall(r"^  (?:-\w, )?--([\w-]+)", usage, re.MULTILINE)
    assert option in listed
    for file, before in [(f"man/man1/{program}.1", "--"),
                         (f"zsh/vendor-completions/_{program}", "--"),
                         (f"fish/vendor_completions.d/{program}.fish", "-l ")]:
        text = (prefix / "share" / file).read_text().replace("\\-", "-")
        assert [name for name in listed if before + name not in text] == []


@pytest.mark.parametrize("program, before, typed, expected", [
    ("acc-rewrite", "acc-rewrite", "--no-cu", "--no-cuda-toolkit"),
    ("acc-cc", "--backend", "c", "cpu cuda")])
def test_bash_completes(prefix, program, before, typed, expected):
    script = '. "$0"; _${1//-/_} "$@"; echo "${COMPREPLY[*]}"'
    file = prefix / "share/bash-completion/completions" / program
    assert run("bash", "-c", script, file, program, typed, before).stdout == expected + "\n"


def test_every_link_of_the_installed_manual_leads_somewhere(prefix):
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]

    links = [(page, *link) for page in (prefix / DOCS).rglob("*.md")
             for link in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text())]
    assert links
    for page, path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name} links to {path}"
        assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"
