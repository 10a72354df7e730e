"""<acc/process.h> under each launcher's variables, and under the real mpirun."""
import os

import pytest

from harness import REPO, needs_nvcc, run, unsanitized
from launching import PROGRAMS, build, build_example, mpirun, needs_open_mpi

ALONE = "0/1 local=0 device=0 main local-main\n"
TORCHRUN = "TORCHELASTIC_RUN_ID=x RANK={} WORLD_SIZE={} LOCAL_RANK={} LOCAL_WORLD_SIZE={} "
OPEN_MPI = "OMPI_COMM_WORLD_RANK={} OMPI_COMM_WORLD_SIZE={} OMPI_COMM_WORLD_LOCAL_RANK={} "
MPICH = "PMI_RANK={} PMI_SIZE={} MPI_LOCALRANKID={} "
SRUN = "SLURM_STEP_ID=0 SLURM_NTASKS=64 SLURM_PROCID={} SLURM_STEP_NUM_TASKS={} SLURM_LOCALID={} "


@pytest.fixture(name="whoami", scope="module")
def build_whoami(tmp_path_factory):
    return build(PROGRAMS / "whoami.c", tmp_path_factory.mktemp("process") / "whoami")


@pytest.fixture(autouse=True)
def outside_any_launcher(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("SLURM_", "PMI_", "OMPI_COMM_", "RANK", "WORLD_SIZE", "LOCAL_")):
            monkeypatch.delenv(name)


def ask(program, variables, *arguments, **options):
    env = dict(word.split("=") for word in f"ACC_CPU_DEVICES=2 {variables}".split())
    return run(program, *arguments, env=env, **options)


@pytest.mark.parametrize("variables, answer", [
    ("", ALONE),
    (TORCHRUN.format(0, 1, 0, 1), ALONE),
    (TORCHRUN.format(0, 8, 0, 4), "0/8 local=0 device=0 distributed main local-main\n"),
    (TORCHRUN.format(4, 8, 0, 4), "4/8 local=0 device=0 distributed local-main\n"),
    (OPEN_MPI.format(7, 8, 3), "7/8 local=3 device=1 distributed\n"),
    (MPICH.format(2, 3, 2), "2/3 local=2 device=0 distributed\n"),
    (SRUN.format(3, 4, 1), "3/4 local=1 device=1 distributed\n"),
    (OPEN_MPI.format(1, 4, 2), "1/4 local=2 device=0 distributed\n"),
    # The shell of `srun --pty`.
    (SRUN.format(0, 4, 0) + "SLURM_PTY_PORT=1 " + TORCHRUN.format(1, 2, 1, 2),
     "1/2 local=1 device=1 distributed\n"),
    # A batch script, and salloc's shell.
    ("SLURM_JOB_ID=9 SLURM_NTASKS=4 SLURM_PROCID=0 SLURM_LOCALID=0", ALONE),
    ("SLURM_STEP_ID=4294967290 SLURM_NTASKS=4 SLURM_PROCID=0", ALONE),
    # Launchers inside launchers.
    (SRUN.format(3, 4, 1) + "PMI_RANK=3 PMI_SIZE=4", "3/4 local=1 device=1 distributed\n"),
    (SRUN.format(0, 2, 0) + TORCHRUN.format(5, 8, 1, 4), "5/8 local=1 device=1 distributed\n"),
    (SRUN.format(2, 3, 0) + OPEN_MPI.format(1, 2, 1), "1/2 local=1 device=1 distributed\n"),
    (SRUN.format(0, 1, 0) + MPICH.format(1, 2, 1), "1/2 local=1 device=1 distributed\n"),
    (SRUN.format(1, 2, 1) + "RANK=1 WORLD_SIZE=2", "1/2 local=1 device=1 distributed\n"),
])
def test_each_launcher_is_understood(whoami, variables, answer):
    result = ask(whoami, variables)
    assert (result.stdout, result.stderr) == (answer, "")


@pytest.mark.parametrize("variables, cause", [
    ("RANK=zero WORLD_SIZE=2", "RANK is 'zero'"),
    ("RANK= WORLD_SIZE=2", "RANK is ''"),
    ("RANK=-1 WORLD_SIZE=2", "RANK is '-1'"),
    ("RANK=0x WORLD_SIZE=2", "RANK is '0x'"),
    ("RANK=4294967296 WORLD_SIZE=2", "RANK is '4294967296'"),
    ("WORLD_SIZE=2", "RANK is not set"),
    ("LOCAL_RANK=1", "RANK is not set"),
    ("PMI_RANK=0", "PMI_SIZE is not set"),
    ("RANK=0 WORLD_SIZE=0", "RANK=0 contradicts WORLD_SIZE=0"),
    (SRUN.format(2, 2, 0), "SLURM_PROCID=2 contradicts SLURM_STEP_NUM_TASKS=2"),
    (TORCHRUN.format(0, 2, 1, 2), "LOCAL_RANK=1 contradicts RANK=0"),
    (TORCHRUN.format(3, 4, 2, 2), "LOCAL_RANK=2 contradicts LOCAL_WORLD_SIZE=2"),
    # Each of these would make a second main process.
    (OPEN_MPI.format(1, 2, 1) + "RANK=0 WORLD_SIZE=1", "contradict OMPI_COMM_WORLD_RANK=1"),
    (OPEN_MPI.format(1, 2, 1) + "RANK=0 WORLD_SIZE=2", "contradict OMPI_COMM_WORLD_RANK=1"),
    (SRUN.format(1, 2, 1) + "RANK=0 WORLD_SIZE=8", "contradict SLURM_PROCID=1"),
    (SRUN.format(1, 2, 0) + TORCHRUN.format(0, 4, 0, 4), "contradict SLURM_PROCID=1"),
    (OPEN_MPI.format(0, 2, 0) + MPICH.format(1, 2, 1), "contradict PMI_RANK=1"),
])
def test_wrong_variables_give_one_line_and_no_main_process(whoami, variables, cause):
    result = ask(whoami, variables)
    assert result.stdout == "-1/-1 local=-1 device=-1\n"
    assert cause in result.stderr and result.stderr.count("\n") == 1


def test_a_missing_local_index_spoils_only_the_local_answers(whoami):
    result = ask(whoami, "RANK=1 WORLD_SIZE=2")
    assert result.stdout == "1/2 local=-1 device=-1 distributed\n"
    assert "LOCAL_RANK is not set" in result.stderr


def test_waiting_needs_one_process_or_a_launcher_that_mpi_knows(whoami, tmp_path):
    ask(whoami, "", "wait", tmp_path / "late")
    result = ask(whoami, TORCHRUN.format(0, 2, 0, 2), "wait", tmp_path / "late", status=1)
    assert "MPI" in result.stderr


def test_without_mpi_queries_work_and_waiting_fails(tmp_path):
    sources = [REPO / "accelerator" / "extras" / "process" / name
               for name in ("process.c", "launcher.c", "barrier_none.c")]
    program = build(PROGRAMS / "whoami.c", tmp_path / "whoami", *sources)
    assert ask(program, "", "wait", tmp_path / "late").stdout == ALONE
    result = ask(program, OPEN_MPI.format(0, 2, 0), "wait", tmp_path / "late", status=1)
    assert result.stdout.startswith("0/2") and "libopenmpi-dev" in result.stderr


@needs_open_mpi
def test_processes_meet_under_mpirun(whoami, tmp_path):
    assert sorted(mpirun(whoami, "wait", tmp_path / "late").stdout.splitlines()) == [
        "0/2 local=0 device=0 distributed main local-main", "1/2 local=1 device=0 distributed"]


@needs_open_mpi
def test_processes_meet_when_torchrun_has_changed_their_numbers(whoami, tmp_path):
    worker = ("RANK=$(((3 - OMPI_COMM_WORLD_RANK) % 3)) WORLD_SIZE=3 LOCAL_RANK=0 "
              'LOCAL_WORLD_SIZE=1 TORCHELASTIC_RUN_ID=x exec "$0" wait "$1"')
    lines = mpirun("sh", "-c", worker, whoami, tmp_path / "late", processes=3).stdout.splitlines()
    assert sorted(line[:3] for line in lines) == ["0/3", "1/3", "2/3"]


@pytest.fixture(name="all_reduce", scope="module")
def build_all_reduce(tmp_path_factory):
    return build(PROGRAMS / "all_reduce.c", tmp_path_factory.mktemp("ccl") / "all_reduce")


def test_threads_all_reduce(all_reduce):
    assert ask(all_reduce, "").stdout == "3\n" * 2


def test_ranks_of_one_process_need_no_launcher_that_mpi_knows(tmp_path):
    program = build(REPO / "tests" / "contract" / "ccl.c", tmp_path / "ccl")
    assert ask(program, TORCHRUN.format(1, 2, 1, 2)).stdout == ""


@needs_open_mpi
def test_processes_all_reduce_under_mpirun(all_reduce):
    assert mpirun("env", "ACC_CPU_DEVICES=2", all_reduce).stdout == "10\n" * 4


def test_the_example_runs(tmp_path):
    assert run(build_example("process.md", tmp_path)).stdout == (
        "process 0 of 1 is ready\nall processes are ready\n")


@needs_nvcc
@unsanitized
def test_the_queries_link_and_answer_on_cuda(tmp_path):
    program = build(PROGRAMS / "whoami.c", tmp_path / "whoami", "--backend=cuda")
    assert ask(program, MPICH.format(2, 3, 2)).stdout.startswith("2/3 local=2 ")
