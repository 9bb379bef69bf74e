"""Usage: bundle.py CONDA PREFIX

Makes the install in PREFIX independent of the conda environment that built it: copies the shared
libraries that it needs beside the device files, and the licences of all that it holds.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

# The C++ runtime is left to the system, whose OpenCL runtimes may need a newer one.
SHARED = {
    "mpfr": "libmpfr.so.6",
    "gmp": "libgmp.so.10",
    "sleef": "libsleef.so.3",
    "fmt": "libfmt.so.12",
    "xxhash": "libxxhash.so.0",
    "ocl-icd": "libOpenCL.so.1",
    "spirv-tools": "libSPIRV-Tools-shared.so",
}
COMPILED_IN = [
    "clangdev",
    "llvmdev",
    "cli11",
    "nlohmann_json",
    "clhpp",
    "opencl-headers",
    "spirv-headers",
]
LGPL_SOURCES = {
    "mpfr": "https://ftp.gnu.org/gnu/mpfr/mpfr-{}.tar.xz",
    "gmp": "https://ftp.gnu.org/gnu/gmp/gmp-{}.tar.xz",
}
NOTICE = """\
lastbit is under the MIT licence. This package also holds the following, each with its licence in
the folder of its name.

{rows}
libstdc++ and libgcc, compiled in: GPL-3.0 with the GCC Runtime Library Exception

MPFR and GMP are under the LGPL, version 3, which adds to the GPL in this folder. Only bin/lastbit
uses them, as shared libraries in lib/lastbit/, which you may replace with your own builds. Their
folders here have the recipes that built them from the sources above.
"""


def copy_library(conda: Path, name: str, folder: Path) -> None:
    """conda has written its own folder of runtimes into the loader; this gets the system's."""
    code = (conda / "lib" / name).read_bytes()
    own = rb"(?<=\0)/[^\0]+(/etc/OpenCL/vendors)"
    (folder / name).write_bytes(re.sub(own, lambda path: path[1].ljust(len(path[0]), b"\0"), code))


def set_search_path(file: Path, path: str) -> None:
    subprocess.run(["patchelf", "--set-rpath", path, file], check=True)


def copy_licences(conda: Path, folder: Path) -> None:
    records = [json.loads(file.read_text()) for file in conda.glob("conda-meta/*.json")]
    packages = {record["name"]: record for record in records}

    def info(name: str) -> Path:
        path = Path(packages[name]["extracted_package_dir"]) / "info"
        if not path.is_dir():
            sys.exit(f"{name}'s licence has left the package cache: remove {conda}, and try again")
        return path

    rows = []
    for name in [*SHARED, *COMPILED_IN]:
        version = packages[name]["version"]
        shutil.copytree(info(name) / "licenses", folder / name, dirs_exist_ok=True)
        rows.append(
            f"{name} {version}, {SHARED.get(name, 'compiled in')}: {packages[name]['license']}"
        )
        if name in LGPL_SOURCES:
            shutil.copytree(info(name) / "recipe", folder / name / "recipe", dirs_exist_ok=True)
            rows.append(f"  source: {LGPL_SOURCES[name].format(version)}")
    [linker] = [name for name in packages if name.startswith("ld_impl_")]
    shutil.copy(info(linker) / "licenses/COPYING3", folder / "GPL-3.0")
    shutil.copytree(conda / "share/licenses/libstdc++", folder / "libstdc++", dirs_exist_ok=True)
    (folder / "NOTICE").write_text(NOTICE.format(rows="\n".join(rows)))


def main(conda: Path, prefix: Path) -> None:
    bundled = prefix / "lib/lastbit"
    for name in SHARED.values():
        copy_library(conda, name, bundled)
        set_search_path(bundled / name, "$ORIGIN")
    # For other programs, so in a folder without the other libraries. A wheel holds no links.
    (bundled / "loader").mkdir(exist_ok=True)
    for name in "libOpenCL.so", SHARED["ocl-icd"]:
        shutil.copy(bundled / SHARED["ocl-icd"], bundled / "loader" / name)
    set_search_path(prefix / "bin/lastbit", "$ORIGIN/../lib/lastbit")
    for file in [*prefix.glob("lib/*.so*"), *prefix.glob("*.so")]:
        if not file.is_symlink():
            set_search_path(file, "$ORIGIN/lastbit")
    copy_licences(conda, prefix / "share/doc/lastbit/licences")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
