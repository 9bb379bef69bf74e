"""Usage: count_instructions.py BUILD TOOLS

Prints what a kernel with one call costs on a GPU, as the tables of docs/evidence/gpu.md, and fails
if that is beyond the limits below. BUILD is the build's folder. TOOLS holds clang-19; ptxas,
nvdisasm and nvcc are on PATH.

A count of instructions is a kernel's own body less that of one that copies, so a rare path that is
called is left out. Registers and stack are the most that any path needs.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

MANIFEST = Path(__file__).resolve().parents[1] / "clc/functions.toml"
SHAPES = {n: row["shape"] for n, row in tomllib.loads(MANIFEST.read_text())["functions"].items()}
ARGUMENTS = {"unary": "y[LANE]", "binary": "y[LANE], x[LANE]"}
NAMES = [name for name, shape in SHAPES.items() if shape in ARGUMENTS]
NOT_IN_CUDA = ["tanpi", "asinpi", "acospi", "atanpi", "atan2pi", "powr", "divide"]
IN_CUDA = [name for name in NAMES if name not in NOT_IN_CUDA]
# A label that starts a function, and an instruction that is not padding.
SASS = r"^(?:k_|\$)[^\n]*:$", r"^\s+/\*\w+\*/\s+(?!NOP)\S"
GCN = r"^[a-z]\w*:.*$", r"^\t(?!s_nop)[a-z]"

MOST_INSTRUCTIONS = 62  # In the mean, for float on sm_90.
MOST_REGISTERS = 64  # Above this, a block of 1,024 threads cannot be launched.


@dataclass(frozen=True)
class Kind:
    title: str
    scalar: str
    mean_registers: int  # The limit for the header on sm_90.
    is_nofp64: bool = False


FLOAT = Kind("float", "float", 32)
DOUBLE = Kind("double", "double", 48)
KINDS = FLOAT, DOUBLE, Kind("float without double", "float", MOST_REGISTERS, is_nofp64=True)


@dataclass
class Costs:
    """Each is by function."""

    instructions: dict[str, int]
    registers: dict[str, int]
    stack: dict[str, int]


def run(*command: str | Path, source: str = "") -> str:
    done = subprocess.run(
        command, input=source, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode != 0:
        sys.exit(done.stdout)
    return done.stdout


def kernels(names: list[str], head: str, name_of: str) -> str:
    calls = {name: f"{name_of.format(name)}({ARGUMENTS[SHAPES[name]]})" for name in names}
    return "".join(
        f"{head.format(name)} {{ x[LANE] = {call}; }}\n"
        for name, call in {"copy": "y[LANE]", **calls}.items()
    )


def count(listing: str, syntax: tuple[str, str]) -> dict[str, int]:
    label, instruction = syntax
    parts = re.split(f"({label})", listing, flags=re.MULTILINE)
    sizes = {
        name[2:].partition(":")[0]: len(re.findall(instruction, body, flags=re.MULTILINE))
        for name, body in zip(parts[1::2], parts[2::2], strict=True)
        if name.startswith("k_")
    }
    return {name: size - sizes["copy"] for name, size in sizes.items()}


def on_nvidia(*command: str | Path, source: str, suffix: str) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        file, cubin = Path(folder, f"all.{suffix}"), Path(folder, "all.cubin")
        file.write_text(source)
        log = run(*command, "-arch=sm_90", file, "-o", cubin)
        instructions = count(run("nvdisasm", "-c", cubin), SASS)
    found = re.findall(r"entry function 'k_(\w+)'.*?Used (\d+) registers([^\n]*)", log, re.DOTALL)
    stack = {name: re.findall(r"(\d+) bytes cumulative stack", rest) for name, _, rest in found}
    return Costs(
        instructions,
        {name: int(registers) for name, registers, _ in found},
        {name: sum(map(int, sizes)) for name, sizes in stack.items()},
    )


def by_nvcc(kind: Kind, build: Path, scope: str) -> Costs:
    head = f'extern "C" __global__ void k_{{}}({kind.scalar}* x, {kind.scalar}* y)'
    source = "#include <lastbit/math.hpp>\n" * bool(scope) + "#define LANE threadIdx.x\n"
    source += kernels(NAMES if scope else IN_CUDA, head, scope + "::{}")
    flags = ["-std=c++17", f"-I{build}/include", *["-DLB_NOFP64"] * kind.is_nofp64]
    return on_nvidia("nvcc", "-cubin", "-Xptxas", "-v", *flags, source=source, suffix="cu")


def assembly(kind: Kind, build: Path, tools: Path, target: str, *flags: str) -> str:
    head = f"kernel void k_{{}}(global {kind.scalar}* x, global {kind.scalar}* y)"
    symbol = "lb_{}_f32" if kind.scalar == "float" else "lb_{}_f64"
    library = build / "spirv" / target.partition("-")[0] / f"lastbit{'-nofp64' * kind.is_nofp64}.bc"
    options = [f"--target={target}", "-x", "cl", "-O2", "-S", "-w", f"-I{build}/include", *flags]
    options += ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", str(library)]
    source = "#include <lastbit/symbols.h>\n" + kernels(NAMES, head, symbol)
    return run(tools / "clang-19", *options, "-", "-o", "-", source=source)


def for_nvidia(kind: Kind, build: Path, tools: Path) -> Costs:
    lane = "-DLANE=__nvvm_read_ptx_sreg_tid_x()"
    ptx = assembly(kind, build, tools, "nvptx64-nvidia-nvcl", "-march=sm_75", lane)
    if re.search(r"^\.const ", ptx, re.MULTILINE):
        sys.exit(f"the bitcode for {kind.title} has a table in constant memory")
    return on_nvidia("ptxas", "-v", source=ptx, suffix="ptx")


def for_amd(kind: Kind, build: Path, tools: Path) -> Costs:
    lane = "-DLANE=__builtin_amdgcn_workitem_id_x()"
    text = assembly(kind, build, tools, "amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", lane)

    def field(name: str) -> dict[str, int]:
        found = re.findall(rf"\.name: +k_(\w+).*?\.{name}: +(\d+)", text, re.DOTALL)
        return {function: int(value) for function, value in found}

    return Costs(count(text, GCN), field("vgpr_count"), field("private_segment_fixed_size"))


def mean(by_function: dict[str, int]) -> float:
    return geometric_mean(by_function[name] for name in IN_CUDA)


def main(build: Path, tools: Path) -> None:
    routes = {
        "sm_90, header": {kind: by_nvcc(kind, build, "lastbit") for kind in KINDS},
        "sm_90, bitcode": {kind: for_nvidia(kind, build, tools) for kind in KINDS},
        "gfx90a, bitcode": {kind: for_amd(kind, build, tools) for kind in KINDS},
        "sm_90, CUDA's own": {kind: by_nvcc(kind, build, "") for kind in (FLOAT, DOUBLE)},
    }
    shown = "sm_90, bitcode", "sm_90, CUDA's own", "gfx90a, bitcode"
    columns = [routes[route][FLOAT].instructions for route in shown]
    print("| Function | sm_90 | CUDA's, sm_90 | gfx90a |\n| --- | --- | --- | --- |")
    for name in NAMES:
        print(f"| {name} |", *(f"{column.get(name, '')} |" for column in columns))
    print(f"| Mean of {len(IN_CUDA)} |", *(f"{mean(column):.1f} |" for column in columns))
    faults = ["the common path of float"] * (mean(columns[0]) > MOST_INSTRUCTIONS)

    print("\n| Type | Code | Mean registers | Most registers | Most bytes of stack |")
    print("| --- " * 5 + "|")
    for kind in KINDS:
        for route, by_kind in routes.items():
            if not (costs := by_kind.get(kind)):
                continue
            most, stack = max(costs.registers.values()), max(costs.stack.values())
            print(f"| {kind.title} | {route} | {mean(costs.registers):.0f} | {most} | {stack} |")
            is_large = most > MOST_REGISTERS or (kind == FLOAT and stack > 0)
            if route == "sm_90, header" or kind == FLOAT:
                is_large |= mean(costs.registers) > kind.mean_registers
            if is_large and route in ("sm_90, header", "sm_90, bitcode"):
                faults.append(f"{kind.title} for {route}: {costs.registers}")
    if faults:
        sys.exit("beyond the limits: " + "\n".join(faults))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
