"""Usage: count_instructions.py MODULES TOOLS

Prints a table of each float function's machine instructions on its common path, from the nofp64
bitcode in the folder MODULES. TOOLS holds clang-19; ptxas, nvdisasm and nvcc are on PATH. A count
is a kernel's own body less that of one that copies, so a rare path that is called is left out.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from statistics import geometric_mean

MANIFEST = Path(__file__).resolve().parents[1] / "clc/functions.toml"
CORE = ["exp", "exp2", "log", "log2", "sin", "cos", "sinpi", "cospi", "sqrt", "rsqrt", "hypot"]
NOT_IN_CUDA = ["tanpi", "asinpi", "acospi", "atanpi", "atan2pi", "powr", "divide"]
ARGUMENTS = {"unary": "y[LANE]", "binary": "y[LANE], x[LANE]"}
# A label that starts a function, and an instruction that is not padding.
SASS = r"^(?:k_|\$)[^\n]*:$", r"^\s+/\*\w+\*/\s+(?!NOP)\S"
GCN = r"^[a-z]\w*:.*$", r"^\t(?!s_nop)[a-z]"

Counts = dict[str, int]


def run(*command: str | Path, source: str = "") -> str:
    return subprocess.check_output(command, input=source, text=True)


def kernels(shapes: dict[str, str], head: str, name_of: str) -> str:
    calls = {name: f"{name_of.format(name)}({ARGUMENTS[shape]})" for name, shape in shapes.items()}
    return "".join(
        f"{head.format(name)} {{ x[LANE] = {call}; }}\n"
        for name, call in {"copy": "y[LANE]", **calls}.items()
    )


def count(listing: str, syntax: tuple[str, str]) -> Counts:
    label, instruction = syntax
    parts = re.split(f"({label})", listing, flags=re.MULTILINE)
    sizes = {
        name[2:].partition(":")[0]: len(re.findall(instruction, body, flags=re.MULTILINE))
        for name, body in zip(parts[1::2], parts[2::2], strict=True)
        if name.startswith("k_")
    }
    return {name: size - sizes["copy"] for name, size in sizes.items()}


def count_all(shapes: dict[str, str], modules: Path, tools: Path, work: Path) -> list[Counts]:
    ours = "#include <lastbit/symbols.h>\n" + kernels(
        shapes, "kernel void k_{}(global float* x, global float* y)", "lb_{}_f32"
    )

    def assembly(target: str, *flags: str) -> str:
        common = ["-x", "cl", "-O2", "-S", "-DLB_NOFP64", f"-I{modules.parent}/include"]
        link = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang"]
        library = modules / target.partition("-")[0] / "lastbit-nofp64.bc"
        command = [tools / "clang-19", f"--target={target}", *common, *flags, *link, library]
        return run(*map(str, command), "-", "-o", "-", source=ours)

    ptx = assembly("nvptx64-nvidia-nvcl", "-march=sm_75", "-DLANE=__nvvm_read_ptx_sreg_tid_x()")
    (work / "ours.ptx").write_text(ptx)
    run("ptxas", "-arch=sm_90", work / "ours.ptx", "-o", work / "ours.cubin")
    in_cuda = {name: shape for name, shape in shapes.items() if name not in NOT_IN_CUDA}
    head = 'extern "C" __global__ void k_{}(float* x, float* y)'
    (work / "cuda.cu").write_text("#define LANE threadIdx.x\n" + kernels(in_cuda, head, "{}f"))
    run("nvcc", "-arch=sm_90", "-cubin", work / "cuda.cu", "-o", work / "cuda.cubin")
    lane = "-DLANE=__builtin_amdgcn_workitem_id_x()"
    return [
        count(run("nvdisasm", "-c", work / "ours.cubin"), SASS),
        count(run("nvdisasm", "-c", work / "cuda.cubin"), SASS),
        count(assembly("amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", lane), GCN),
    ]


def main(modules: Path, tools: Path) -> None:
    functions = tomllib.loads(MANIFEST.read_text())["functions"]
    shapes = {name: row["shape"] for name, row in functions.items() if row["shape"] in ARGUMENTS}
    with tempfile.TemporaryDirectory() as work:
        columns = count_all(shapes, modules, tools, Path(work))
    print("| Function | sm_90 | CUDA's, sm_90 | gfx90a |\n| --- | --- | --- | --- |")
    for name in shapes:
        print(f"| {name} |", *(f"{column.get(name, '')} |" for column in columns))
    for group in CORE, [name for name in shapes if name not in NOT_IN_CUDA]:
        means = (geometric_mean(column[name] for name in group) for column in columns)
        print(f"| Mean of {len(group)} |", *(f"{mean:.1f} |" for mean in means))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
