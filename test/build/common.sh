# shellcheck shell=bash
# What the build tests share. Each works in a temporary folder whose name holds a space, and reads:
#   PREFIX         a build tree of the library
#   TARGET         the processor that programs run on
#   SIMULATOR      hipintrin-sim; empty on an AMD GPU
#   TEST_PROGRAMS  the folder of run-probe and libm-test
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck disable=SC2034 # for the tests
root=${here%/*/*} cc=$PREFIX/bin/hipintrin-cc bitcode=$PREFIX/lib/hipintrin/hipintrin.bc

setting() { sed -n "s/^$1:[A-Z]*=//p" "$PREFIX/CMakeCache.txt"; }
clang=$(setting HIPINTRIN_CLANG)
# shellcheck disable=SC2034
llvm=${clang%/*} rocm=$(setting HIPINTRIN_ROCM_PATH)
# shellcheck disable=SC2034
llvm_version=$("$clang" -dumpversion | cut -d. -f1)
export HIPINTRIN_SIM_DIR=$PREFIX/lib/hipintrin/sim HIPINTRIN_SIM_HAZARDS=stop
# An installation takes the ROCm that the user names.
[[ $rocm == /usr ]] || export ROCM_PATH=$rocm
CXX=$(command -v g++ || echo "$clang")
export CXX
export HIPINTRIN_SIM_MAX_STEPS=100000000
# OpenMP's device link forgets -nogpulib before LLVM 20.
if ((llvm_version < 20)) && [[ -e $rocm/.unpacked ]]; then
  export HIP_DEVICE_LIB_PATH=$rocm/amdgcn/bitcode
fi

work=$(mktemp -d -t 'hipintrin test.XXXXXX')
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

step() { echo "-- $*"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# quietly COMMAND...: shows its output only if it fails.
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" && fail "$*"; }; }

# expect PATTERN TEXT, reject PATTERN TEXT. Lines are joined, as CMake wraps its messages.
matches() { grep -qE -- "$1" <<<"$(tr -s ' \n' ' ' <<<"$2")"; }
expect() { matches "$1" "$2" || fail "no match for '$1' in: $2"; }
reject() { ! matches "$1" "$2" || fail "a match for '$1' in: $2"; }

# expect_error PATTERN COMMAND...
expect_error() {
  local output
  if output=$("${@:2}" 2>&1); then fail "no error from: ${*:2}"; fi
  expect "$1" "$output"
}

# run PROGRAM ARGUMENT...: the programs check their own answers.
run() { quietly ${SIMULATOR:+"$SIMULATOR" --arch "$TARGET"} "$@"; }

# run_kernel CODE-OBJECT [SUITE]: runs a probe, or another suite of run-probe.
run_kernel() {
  local kernel
  kernel=$("$llvm/llvm-readelf" --notes "$1" | awk '$1 == ".symbol:" { print $2 }')
  PROBE_FILE=$1 PROBE_KERNEL=${kernel%.kd} run "$TEST_PROGRAMS/run-probe" "--gtest_filter=${2:-Probe}.*"
}

# pkg_config PREFIX ARGUMENT...: fills the array `flags`.
pkg_config() {
  local text
  text=$(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config "${@:2}")
  # shellcheck disable=SC2162,SC2034 # pkg-config escapes spaces with backslashes
  read -a flags <<<"$text"
}

# configure_project SOURCE BUILD OPTION...
configure_project() { quietly cmake -G Ninja -S "$1" -B "$2" "${@:3}"; }

hip_language=("-DCMAKE_HIP_COMPILER=$clang" "-DCMAKE_HIP_COMPILER_ROCM_ROOT=$rocm")
if [[ -e $rocm/.unpacked ]]; then hip_language=("-DCMAKE_HIP_COMPILER=$rocm/bin/hip-clang++"); fi
hip_language+=("-DCMAKE_HIP_ARCHITECTURES=$TARGET")
if ((llvm_version < 18)); then hip_language+=(-DCMAKE_HIP_FLAGS=-O1); fi

# copy_sources FOLDER: all that a build of the library alone needs.
copy_sources() {
  mkdir -p "$1/tools"
  cp -r "$root"/{CMakeLists.txt,LICENSE,bitcode,cmake,include,src} "$1"
  cp -r "$root/tools/cc" "$1/tools"
}

# make_rocm FOLDER: the same ROCm in another place, laid out as AMD's. Its hipcc is a stand-in, and
# the simulator is its runtime if it had none.
make_rocm() {
  local libraries runtime
  libraries=$("$cc" --stock '-###' "--offload-arch=$TARGET" -c -x hip /dev/null 2>&1 |
    grep -o '[^"]*/ocml\.bc' | sed -n 1p)
  mkdir -p "$1"/{amdgcn,bin,include,lib/llvm/bin,share}
  ln -s "${libraries%/*}" "$1/amdgcn/bitcode"
  ln -s "$rocm"/include/{hip,rocprim} "$1/include"
  ln -s "$rocm/share/hip" "$1/share"
  ln -s "$clang" "$1/lib/llvm/bin"
  printf '#!/usr/bin/env bash\nexec %q --stock "$@"\n' "$cc" >"$1/bin/hipcc"
  chmod +x "$1/bin/hipcc"
  runtime=$("$cc" --describe | sed -n 's/^runtime=//p')
  ln -s "${runtime:-$HIPINTRIN_SIM_DIR/libamdhip64.so}"* "$1/lib"
}

# One line for each pure function: id|name|library or hip|signature
catalogue() {
  "$clang" -E -P -x c++ '-DCATALOGUE_FUNCTION(id, name, group, provider, type, ...)=id|name|provider|type' \
    "$root/conformance/generated/catalogue.def" | grep .
}

# install_to FOLDER. Installations share the build tree's manifest.
install_to() { quietly flock "$PREFIX/CMakeCache.txt" cmake --install "$PREFIX" --prefix "$1"; }
