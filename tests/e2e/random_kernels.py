"""Writes a program of random kernels that have no race, so that each has one right result.

    random_kernels.py FIRST-SEED COUNT > kernels.cu

The program prints one line for each seed: the seed, and a hash of all that its kernel wrote.
"""
import dataclasses
import enum
import random
import sys

PRELUDE = """#include <acc/runtime.h>
#include <stdio.h>

enum { INPUTS = 4096, COLUMNS = 4, MOST_THREADS = 3 * 1024, SUMS = 8 };
struct Data {
  unsigned in[INPUTS], out[COLUMNS * MOST_THREADS], sums[SUMS];
};
typedef void Kernel(const unsigned *, unsigned *, unsigned *, int);

__device__ __noinline__ unsigned from_thread(unsigned *s, int rank, unsigned mine, int other) {
  s[rank] = mine;
  __syncthreads();
  unsigned theirs = s[other];
  __syncthreads();
  return theirs;
}

static void report(int seed, Kernel *kernel, int blocks, dim3 shape, int n) {
  Data *data;
  accMallocManaged(&data, sizeof *data);
  *data = Data{};
  for (unsigned i = 0; i < INPUTS; i++) data->in[i] = (i + seed) * 2654435761U >> i % 23;
  accLaunch(kernel)(blocks, shape)(data->in, data->out, data->sums, n);
  unsigned hash = accDeviceSynchronize();
  if (hash) printf("failed: ");
  for (unsigned value : data->out) hash = (hash ^ value) * 16777619U + (hash >> 15);
  for (unsigned value : data->sums) hash = (hash ^ value) * 16777619U + (hash >> 15);
  printf("%d %08x\\n", seed, hash);
  accFree(data);
}
"""

START = """  __shared__ unsigned s[1024], counts[SUMS];
  const int x = threadIdx.x, threads = blockDim.x * blockDim.y * blockDim.z;
  const int rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + x;
  const int id = blockIdx.x * threads + rank;
  unsigned u0 = n, u1 = in[blockIdx.x], v0 = in[id], v1 = rank, v2 = 1, v3 = n, local[4] = {};
  float f = 1;
  unsigned long long wide = v0;
"""
CLEAR_SHARED = """  s[rank] = 0;
  for (int i = rank; i < SUMS; i += threads) counts[i] = 0;
  __syncthreads();
"""
RESULT = "out[id] += v0 + 3 * v1 + 5 * v2 + 7 * v3 + u0 + u1 + (unsigned)f + (wide >> 20);"
SHAPES = [(1, 1, 1), (7, 1, 1), (32, 1, 1), (33, 1, 1), (64, 1, 1), (100, 1, 1), (256, 1, 1),
          (1024, 1, 1), (16, 16, 1), (5, 9, 1), (1, 40, 1), (24, 3, 1), (3, 5, 7), (8, 4, 2)]


class Together(enum.IntEnum):
    """Which threads run a statement together, or agree on a value."""
    BLOCK = 0
    WARP = 1
    MASK = 2  # The lanes in the scope's mask.
    NONE = 3


@dataclasses.dataclass(frozen=True)
class Scope:
    together: Together = Together.BLOCK
    mask: str = "~0U"
    depth: int = 0
    counters: tuple = ()  # Of (name, Together).
    may_break: bool = False


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.names = 0
        self.has_shared = self.chance(0.7)
        self.has_warp_calls = self.chance(0.7)
        self.has_locals = self.chance(0.3)

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, *choices):
        return self.random.choice(choices)

    def number(self, most):
        return self.random.randint(0, most)

    def name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def variable(self):
        return f"v{self.number(3)}"

    # ---- Expressions ----

    def operand(self, scope, agreed):
        choices = ["u0", "u1", "blockIdx.x", f"{self.number(40)}U"]
        choices += [f"(unsigned){name}" for name, level in scope.counters if level <= agreed] * 2
        if agreed >= Together.WARP:
            choices += ["(rank / 32U)"] * 2
        if agreed == Together.NONE:
            choices += ["v0", "v1", "v2", "v3", "(unsigned)rank", "threadIdx.x", "threadIdx.y"] * 2
        return self.pick(*choices)

    def value(self, scope, agreed=Together.NONE, depth=2):
        if depth == 0 or self.chance(0.25):
            return self.operand(scope, agreed)
        a, b = (self.value(scope, agreed, depth - 1) for _ in range(2))
        return self.pick(f"({a} + {b})", f"({a} - {b})", f"({a} * {b})", f"({a} ^ {b})",
                         f"({a} >> ({b} & 31))", f"({a} / ({b} | 1))", f"min({a}, {b})",
                         f"in[{a} % INPUTS]", f"({a} & 1 ? {b} : 9U)")

    def condition(self, scope, agreed):
        relation = self.pick("<", "<=", ">", ">=", "==", "!=")
        if agreed == Together.NONE and self.chance(0.5):
            index = self.pick("x", "rank", "id", "threadIdx.x", "x - 3", "threadIdx.x - 3", "n - x")
            bound = self.pick("n", str(self.number(70)),
                              f"(int)({self.operand(scope, Together.BLOCK)} % 50)")
            test = f"{index} {relation} {bound}"
        else:
            test = f"{self.value(scope, agreed, 1)} % 5 {relation} {self.number(4)}"
        if self.chance(0.2):
            return f"({test} {self.pick('&&', '||')} {self.condition(scope, agreed)})"
        return test

    # ---- Statements that do not wait ----

    def arithmetic(self, scope):
        v, value = self.variable(), self.value(scope)
        choices = [f"{v} += {value};", f"{v} = {v} * 31 + {value};", f"{v} ^= in[id];",
                   f"f = f * 0.5f + {value} % 64;", f"wide = wide * 5 + {value};",
                   f"out[{1 + self.number(2)} * MOST_THREADS + id] += {value};"]
        if self.has_locals:
            choices.append(f"local[{value} % 4] += {v}; {v} += local[{self.value(scope)} % 4];")
        if scope.together == Together.BLOCK:
            choices += [f"u{self.number(1)} += {self.value(scope, Together.BLOCK)};"] * 2
        return self.pick(*choices)

    def atomic(self, scope):
        target = self.pick("sums", "counts") if self.has_shared else "sums"
        return f"atomicAdd(&{target}[{self.value(scope)} % SUMS], {self.variable()});"

    def leave(self, scope):
        agreed = self.pick(Together.BLOCK, Together.WARP, Together.NONE, Together.NONE)
        return (f"if ({self.condition(scope, agreed)} && {self.condition(scope, agreed)}) "
                f"{{ {RESULT} return; }}")

    def jump(self, scope):
        return f"if ({self.condition(scope, scope.together)}) {self.pick('break', 'continue')};"

    # ---- Waits ----

    def barrier(self, scope):
        v, test = self.variable(), self.condition(scope, Together.NONE)
        choices = ["__syncthreads();", f"{v} += __syncthreads_count({test});",
                   f"u0 += __syncthreads_{self.pick('and', 'or')}({test}) != 0;"]
        if self.has_shared:
            other = f"{self.value(scope)} % threads"
            choices += [
                f"{v} += from_thread(s, rank, {self.value(scope)}, {other});",
                f"s[rank] = {v}; __syncthreads(); {v} += s[{other}]; __syncthreads();",
                f"s[rank] += {v}; __syncthreads(); u1 += s[0]; __syncthreads();",
                f"__syncthreads(); {v} += counts[rank % SUMS]; __syncthreads();",
                f"s[rank] = {v}; __syncthreads(); for (int h = threads / 2; h > 0; h /= 2) "
                f"{{ if (rank < h) s[rank] += s[rank + h]; __syncthreads(); }} "
                f"{v} ^= s[0]; __syncthreads();"]
        return self.pick(*choices)

    def warp_call(self, scope):
        v, value, mask = self.variable(), self.value(scope), scope.mask
        shuffle, width = self.pick("", "_up", "_down", "_xor"), self.pick(32, 32, 32, 8)
        lane = self.pick(str(self.number(31)), f"{self.value(scope)} % 32")
        choices = [f"{v} += __shfl{shuffle}_sync({mask}, {value}, {lane}, {width});"] * 3 + [
            f"wide += __shfl{shuffle}_sync({mask}, wide, {lane}, {width});",
            f"for (int d = 16; d > 0; d /= 2) {v} += __shfl_down_sync({mask}, {v}, d);",
            f"{v} += __ballot_sync({mask}, {self.condition(scope, Together.NONE)});",
            f"{v} += __match_any_sync({mask}, {value} % 3);",
            f"{v} += __reduce_add_sync({mask}, {value});"]
        if self.has_shared and scope.together <= Together.WARP:
            choices.append(f"s[rank] = {value}; __syncwarp(); "
                           f"{v} += s[min(rank ^ {self.number(31)}, threads - 1)]; __syncwarp();")
        return self.pick(*choices)

    # ---- Control ----

    def narrowed(self, scope, agreed, **changes):
        together = max(scope.together, agreed)
        changes.setdefault("may_break", scope.may_break and together == scope.together)
        return dataclasses.replace(scope, together=together, depth=scope.depth + 1, **changes)

    def branch(self, scope):
        agreed = self.pick(Together.BLOCK, Together.WARP, Together.NONE)
        test = self.condition(scope, agreed)
        start, ways = "", [self.narrowed(scope, agreed)] * 2
        if agreed == Together.NONE > scope.together and self.has_warp_calls and self.chance(0.6):
            mask = self.name("mask")
            start = f"const unsigned {mask} = __ballot_sync({scope.mask}, {test});\n"
            ways = [self.narrowed(scope, Together.MASK, mask=lanes, may_break=False)
                    for lanes in (mask, f"({scope.mask} & ~{mask})")]
        otherwise = f" else {self.block(ways[1])}" if self.chance(0.5) else ""
        return f"{start}if ({test}) {self.block(ways[0])}{otherwise}"

    def switch(self, scope):
        agreed = self.pick(Together.BLOCK, Together.WARP, Together.NONE)
        inner = self.narrowed(scope, agreed, may_break=False)
        cases = "".join(f"case {i}: {self.block(inner)} {self.pick('break;', 'break;', '')}\n"
                        for i in range(3))
        return f"switch ({self.value(scope, agreed)} % 4) {{\n{cases}}}"

    def loop(self, scope):
        agreed = self.pick(Together.BLOCK, Together.BLOCK, Together.WARP, Together.NONE)
        i = self.name("i")
        count = self.pick(str(1 + self.number(3)), f"(int)({self.value(scope, agreed, 1)} % 5)")
        head = f"for (int {i} = 0; {i} < {count}; {i}++)"
        first = ""
        if agreed == Together.NONE and self.chance(0.6):
            head = f"for (int {i} = rank; {i} < min(n, 4 * threads); {i} += threads)"
            first = f"{self.variable()} += in[{i}];\n"
        inner = self.narrowed(scope, agreed, may_break=True)
        inner = dataclasses.replace(inner, counters=(*scope.counters, (i, agreed)))
        return f"{head} {self.block(inner, first)}"

    def statement(self, scope):
        kinds = [self.arithmetic] * 6 + [self.leave]
        kinds += [self.atomic] * self.chance(0.3) + [self.jump] * scope.may_break
        if scope.depth < 3:
            kinds += [self.branch] * 3 + [self.loop] * 3 + [self.switch] * self.chance(0.4)
        if scope.together == Together.BLOCK:
            kinds += [self.barrier] * (3 if self.has_shared else self.chance(0.2))
        if scope.together < Together.NONE and self.has_warp_calls:
            kinds += [self.warp_call] * 3
        return self.pick(*kinds)(scope)

    def block(self, scope, first=""):
        count = 1 + self.number(2 if scope.depth else 5)
        return "{\n" + first + "".join(self.statement(scope) + "\n" for _ in range(count)) + "}"


def kernel_and_launch(seed):
    writer = Writer(seed)
    kernel = (f"__global__ void kernel{seed}(const unsigned *in, unsigned *out, unsigned *sums, "
              f"int n) {{\n{START}{CLEAR_SHARED * writer.has_shared}{writer.block(Scope())}\n"
              f"{RESULT}\n}}\n")
    launch = (f"  report({seed}, kernel{seed}, {1 + writer.number(2)}, "
              f"dim3{writer.pick(*SHAPES)}, {writer.number(600)});\n")
    return kernel, launch


def program(seeds):
    kernels, launches = zip(*map(kernel_and_launch, seeds))
    return "\n".join([PRELUDE, *kernels, f"int main() {{\n{''.join(launches)}}}"])


if __name__ == "__main__":
    first_seed, seed_count = map(int, sys.argv[1:])
    print(program(range(first_seed, first_seed + seed_count)))
