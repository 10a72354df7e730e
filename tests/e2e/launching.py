"""What the tests of <acc/process.h> and <acc/params.h> share: examples, and Open MPI."""
import re
import shutil

import pytest

from harness import ACC_CC, BUILD, REPO, run, write

PROGRAMS = REPO / "tests" / "params"


def has_open_mpi():
    library = BUILD / "lib" / "libacc_process_cpu.so"
    return (shutil.which("mpirun") and "Open MPI" in run("mpirun", "--version").stdout
            and b"ompi_" in library.read_bytes())


needs_open_mpi = pytest.mark.skipif(
    not has_open_mpi(), reason="needs Open MPI at build time: libopenmpi-dev and openmpi-bin")


def mpirun(*command, processes=2, **options):
    """Processes that talk through shared memory, and to mpirun over the loopback interface."""
    settings = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
                "OMPI_MCA_pml": "ob1", "OMPI_MCA_btl": "self,vader", "OMPI_MCA_plm": "isolated",
                "OMPI_MCA_btl_vader_single_copy_mechanism": "none",
                "OMPI_MCA_oob_tcp_if_include": "lo", "PMIX_MCA_ptl_tcp_if_include": "lo",
                "ASAN_OPTIONS": "detect_leaks=0"}  # Open MPI does not free its own memory.
    return run("mpirun", "--oversubscribe", "--bind-to", "none", "-n", str(processes), *command,
               env=settings, timeout=120, **options)


def build(source, program, *flags):
    run(ACC_CC, *flags, source, "-o", program)
    return program


def build_example(page, folder, *flags):
    """Builds the first C block of a page of the docs."""
    code = re.search(r"```c\n(.*?)```", (REPO / "docs" / page).read_text(), re.S)[1]
    return build(write(folder, {"example.c": code}) / "example.c", folder / "example", *flags)
