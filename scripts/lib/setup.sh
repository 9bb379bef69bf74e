# shellcheck shell=bash
# Sourced by the scripts: lastbit_setup installs what is missing, lastbit_build builds.
# All messages go to standard error.
# shellcheck disable=SC2034  # The scripts read the variables.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$root/build
lastbit=$build/bin/lastbit
cmake_options=()

say() { echo "lastbit: $*" >&2; }

give_up() {
  say "$@"
  exit 2
}

fail() {
  say "FAILED: $*"
  exit 1
}

# Prints the path of the first conda-style installer on PATH; fails if there is none.
conda_installer() { command -v micromamba || command -v mamba || command -v conda; }

# conda_environment NAME PACKAGE... makes .env/NAME hold those packages, from conda-forge.
conda_environment() {
  local prefix=$root/.env/$1 action=create installer
  shift
  [[ -f $prefix/.lastbit-packages && $(<"$prefix/.lastbit-packages") == "$*" ]] && return
  installer=$(conda_installer) || give_up "$prefix needs micromamba, mamba or conda on PATH"
  [[ -d $prefix/conda-meta ]] && action=install
  say "installing into $prefix with $installer"
  "$installer" "$action" --yes --quiet --prefix "$prefix" --override-channels \
    --channel conda-forge "$@" >&2 || give_up "$installer failed; its message is above"
  echo "$*" >"$prefix/.lastbit-packages"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# apt_packages PACKAGE... installs those that are missing.
apt_packages() {
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} == 0)) && return
  say "installing ${missing[*]}"
  {
    as_root apt-get update --quiet=2 &&
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet=2 \
        --no-install-recommends "${missing[@]}"
  } >&2 || give_up "apt-get failed. As root, install: ${missing[*]}"
}

# debian_folder NAME ARCHITECTURE PACKAGE... unpacks those packages of Debian 13, and all that they
# depend on, into .env/NAME.
debian_folder() {
  local folder=$root/.env/$1
  shift
  [[ -f $folder/.lastbit-packages && $(<"$folder/.lastbit-packages") == "$*" ]] && return
  apt_packages mmdebstrap
  say "unpacking ${*:2} into $folder"
  rm -rf "$folder" && mkdir -p "$folder"
  mmdebstrap --quiet --mode=chrootless --variant=extract --skip=check/qemu "--architectures=$1" \
    "--include=${*:2}" trixie "$folder" >&2 || give_up "mmdebstrap failed; its message is above"
  echo "$*" >"$folder/.lastbit-packages"
}

use_conda() {
  local packages prefix=$root/.env/conda
  mapfile -t packages <"$root/scripts/lib/conda-packages.txt"
  [[ $(uname -m) == aarch64 ]] && packages=("${packages[@]/linux-64/linux-aarch64}")
  conda_environment conda "${packages[@]}"
  export PATH=$prefix/bin:$PATH
  cmake_options=("-DCMAKE_PREFIX_PATH=$prefix" "-DCMAKE_CXX_COMPILER=$prefix/bin/g++")
}

use_apt() {
  say "no micromamba, mamba or conda on PATH: using the distribution's packages"
  apt_packages pocl-opencl-icd ocl-icd-opencl-dev opencl-clhpp-headers spirv-tools cmake \
    ninja-build python3 g++ pkg-config libmpfr-dev libsleef-dev libcli11-dev nlohmann-json3-dev libfmt-dev \
    libxxhash-dev libgtest-dev spirv-headers
  # PoCL reads the bitcode of its own LLVM.
  local llvm
  llvm=$(dpkg-query --show --showformat='${Depends}\n' 'libpocl2*' | grep -oPm1 'libllvm\K[0-9]+') ||
    give_up "cannot tell which LLVM this PoCL uses; install micromamba and run this again"
  apt_packages "clang-$llvm" "llvm-$llvm" "llvm-spirv-$llvm" "libclang-$llvm-dev" "llvm-$llvm-dev"
  cmake_options=("-DLASTBIT_LLVM_SPIRV=/usr/bin/llvm-spirv-$llvm")
}

# After lastbit_setup: puts conda-forge's nvcc, ptxas and nvdisasm first on PATH.
use_conda_cuda() {
  conda_environment cuda cuda-nvcc=13.0 cuda-nvdisasm=13.0 cuda-nvrtc=13.0
  export PATH=$root/.env/cuda/bin:$PATH NVCC_CCBIN=$root/.env/conda/bin/g++
}

# Puts the pinned linters first on PATH.
use_linters() {
  conda_environment lint clang-tools=22.1 clang-22=22.1 shellcheck=0.11 ruff mypy numpy pyopencl \
    scikit-build-core
  export PATH=$root/.env/lint/bin:$PATH
}

# Where the loader finds each runtime alone.
declare -A vendors=([pocl7]=$root/.env/conda/etc/OpenCL/vendors [pocl3]=/etc/OpenCL/vendors/pocl.icd
  [intel]=$root/.env/intel/etc/OpenCL/vendors [rusticl]=/etc/OpenCL/vendors/rusticl.icd)

install_mesa() {
  local runtime
  runtime=$root/.env/mesa/usr/lib/$(uname -m)-linux-gnu/libRusticlOpenCL.so.1
  apt_packages bubblewrap patchelf
  debian_folder mesa "$(dpkg --print-architecture)" mesa-opencl-icd \
    bash bubblewrap coreutils diffutils findutils grep sed
  # Without a search path of its own, it would find conda's LLVM 19 by that of conda's programs.
  [[ -n $(patchelf --print-rpath "$runtime") ]] || patchelf --set-rpath "\$ORIGIN" "$runtime"
}

install_runtime() {
  case $1 in
    intel) conda_environment intel intel-opencl-rt=2026.2 ;;
    pocl3) apt_packages pocl-opencl-icd clang-15 llvm-spirv-15 ;;
    rusticl) install_mesa ;;
  esac
}

# replacing PATH OTHER PROGRAM... runs the program with the other file or folder in that path's place.
replacing() { bwrap --dev-bind / / --ro-bind "$2" "$1" "${@:3}"; }

# Mesa 25 needs Debian 13's C library, and reads libclc from a fixed path. So the command gets that
# system's /usr and /etc, and a new shell with this one's functions and this file's variables.
with_mesa() {
  RUSTICL_ENABLE=llvmpipe replacing /usr "$root/.env/mesa/usr" --ro-bind "$root/.env/mesa/etc" /etc \
    /usr/bin/bash -euo pipefail -c "$(declare -p root build lastbit vendors && declare -f)"$'\n"$@"' bash "$@"
}

# on RUNTIME COMMAND...
on() {
  local -x OCL_ICD_VENDORS=${vendors[$1]}
  if [[ $1 == rusticl ]]; then with_mesa "${@:2}"; else "${@:2}"; fi
}

# With neither conda nor apt, CMake names what is missing.
lastbit_setup() {
  if conda_installer >/dev/null; then
    use_conda
  elif command -v apt-get >/dev/null; then
    use_apt
  fi
}

# lastbit_build [TARGET...] builds in build/.
lastbit_build() {
  local stamp=$build/.lastbit-toolchain toolchain="$root ${cmake_options[*]}"
  if [[ ! -f $stamp || ! -f $build/build.ninja || $(<"$stamp") != "$toolchain" ]]; then
    cmake --fresh -S "$root" -B "$build" -G Ninja --log-level=WARNING \
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DLASTBIT_WERROR=${CI:-OFF}" "${cmake_options[@]}" >&2 ||
      give_up "CMake failed; its message is above"
    echo "$toolchain" >"$stamp"
  fi
  cmake --build "$build" --parallel "$(nproc)" --target "${@:-all}" >&2 ||
    give_up "the build failed"
}
