# shellcheck shell=bash
# Sourced by the scripts: lastbit_setup installs what is missing, lastbit_build builds.
# All messages go to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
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

# refuses TEXT COMMAND... requires the command to fail, and to say that.
refuses() {
  local said
  ! said=$("${@:2}" 2>&1) || fail "this did not fail: ${*:2}"
  [[ $said == *"$1"* ]] || fail "'$1' is missing from: $(tail -n 40 <<<"$said")"
}

# same_output A B runs those two command strings, and requires both to succeed and print the same.
same_output() {
  local first second
  first=$(eval "$1") && second=$(eval "$2") && [[ -n $first ]] && diff <(echo "$first") <(echo "$second") >&2
}

# gtest PROGRAM FILTER runs those tests, and fails if a pattern that chooses tests has none.
gtest() {
  local pattern patterns
  IFS=: read -ra patterns <<<"${2%%-*}"
  for pattern in "${patterns[@]}"; do
    [[ $("$1" --gtest_list_tests "--gtest_filter=$pattern") == *$'\n  '* ]] ||
      { say "$1 has no test '$pattern'" && return 1; }
  done
  "$1" "--gtest_filter=$2"
}

# Prints the name of the first conda-style installer on PATH; fails if there is none.
conda_installer() {
  local installer
  for installer in micromamba mamba conda; do
    if command -v "$installer" >/dev/null; then
      echo "$installer"
      return
    fi
  done
  return 1
}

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

use_conda() {
  local packages prefix=$root/.env/conda
  mapfile -t packages <"$root/scripts/lib/conda-packages.txt"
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

use_what_is_there() {
  local tool missing=()
  for tool in cmake ninja python3 c++ pkg-config clang opt llvm-link llvm-spirv spirv-val; do
    compgen -c "$tool" | grep -qxE "${tool//+/\\+}(-[0-9]+)?" || missing+=("$tool")
  done
  for tool in OpenCL mpfr sleef fmt libxxhash CLI11 nlohmann_json gtest; do
    pkg-config --exists "$tool" 2>/dev/null || missing+=("the $tool library")
  done
  ((${#missing[@]} == 0)) && return
  give_up "$(printf 'missing:' && printf ' %s,' "${missing[@]}") and perhaps an OpenCL runtime" \
    "such as PoCL. Install those, or put micromamba on PATH to have it done."
}

# After lastbit_setup: puts conda-forge's nvcc, ptxas and nvdisasm first on PATH.
use_conda_cuda() {
  conda_environment cuda cuda-nvcc=13.0 cuda-nvdisasm=13.0
  export PATH=$root/.env/cuda/bin:$PATH NVCC_CCBIN=$root/.env/conda/bin/g++
}

# Puts the pinned linters first on PATH.
use_linters() {
  conda_environment lint clang-tools=22.1 clang-22=22.1 shellcheck=0.11 ruff mypy numpy pyopencl \
    scikit-build-core
  export PATH=$root/.env/lint/bin:$PATH
}

install_intel_runtime() { conda_environment intel intel-opencl-rt=2026.2; }

lastbit_setup() {
  if conda_installer >/dev/null; then
    use_conda
  elif command -v apt-get >/dev/null; then
    use_apt
  else
    use_what_is_there
  fi
}

# lastbit_build [TARGET...] builds in build/.
lastbit_build() {
  local stamp=$root/build/.lastbit-toolchain toolchain="$root ${cmake_options[*]}"
  if [[ ! -f $stamp || ! -f $root/build/build.ninja || $(<"$stamp") != "$toolchain" ]]; then
    cmake --fresh -S "$root" -B "$root/build" -G Ninja --log-level=WARNING \
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DLASTBIT_WERROR=${CI:-OFF}" "${cmake_options[@]}" >&2 ||
      give_up "CMake failed; its message is above"
    echo "$toolchain" >"$stamp"
  fi
  cmake --build "$root/build" --parallel "$(nproc)" --target "${@:-all}" >&2 ||
    give_up "the build failed"
}
