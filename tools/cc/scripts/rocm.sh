# shellcheck shell=bash disable=SC2034 # the callers read what these functions set
# Finds a ROCm and its parts, for the build and for hipintrin-cc. A function that fails says why.

# hip_version_of ROOT: prints major.minor, and fails unless it is 5.7 or later.
hip_version_of() {
  local header=$1/include/hip/hip_version.h major minor
  [[ -r $header && $(<"$header") =~ MAJOR\ ([0-9]+).*HIP_VERSION_MINOR\ ([0-9]+) ]] || return 1
  major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major * 100 + minor >= 507)) && echo "$major.$minor"
}

# take_rocm ROOT: sets rocm and hip_version.
take_rocm() { hip_version=$(hip_version_of "$1") && rocm=$(realpath -s -- "$1"); }

# take_rocm_of PROGRAM: the ROCm whose bin/ holds that program.
take_rocm_of() {
  local file
  file=$(command -v "$1") && file=$(readlink -f "$file") && take_rocm "${file%/*/*}"
}

# find_rocm [LIKELY-ROOT [LAST-ROOT]]: the user's ROCm. Python packages put only a shim on PATH.
find_rocm() {
  local root
  if [[ -n ${ROCM_PATH:-} ]]; then
    take_rocm "$ROCM_PATH" && return
    echo "ROCm 5.7 or later not found in '$ROCM_PATH'. Point ROCM_PATH at the folder that holds" \
      "include/hip/hip_version.h, or unset it." >&2
    return 1
  fi
  take_rocm_of hipcc && return
  root=$(hipconfig --rocmpath 2>/dev/null) && take_rocm "$root" && return
  while IFS= read -r root; do
    [[ -n $root ]] && take_rocm "$root" && return
  done < <(printf '%s\n' "${1:-}" /opt/rocm && printf '%s\n' /opt/rocm-* | sort -rV && echo "${2:-}")
  echo "ROCm not found. Set ROCM_PATH to ROCm 5.7 or later, or put its hipcc on PATH." >&2
  return 1
}

# stamp_of PROGRAM: changes whenever the program is replaced.
stamp_of() { stat -L -c '%s %Y' -- "$1" 2>/dev/null; }

# clang_version_of CLANG: prints major.minor.
clang_version_of() { [[ $("$1" -dumpversion) =~ ^[0-9]+\.[0-9]+ ]] && echo "${BASH_REMATCH[0]}"; }

# folder_in JOBS REST: in what `clang -###` printed, the folder of the first path that REST ends.
folder_in() { [[ $1 =~ \"((\\.|[^\"\\])*)/$2 ]] && sed -E 's/\\(.)/\1/g' <<<"${BASH_REMATCH[1]}"; }
clang_in() { echo "$(folder_in "$1" '[^/"]*" "-cc1"')/clang++"; }

# Distributions lay ROCm out in many ways, so the compiler is asked where its parts are. hipcc is asked
# only where ROCm has no clang of its own: it fails on a path with a space.
#
# describe_rocm [COMPILER]: for $rocm, sets clang, clang_version, clang_stamp, device_libs and runtime.
describe_rocm() {
  local compiler jobs='' query=('-###' --offload-arch=gfx90a -c -x hip /dev/null)
  # One that installs into /usr has taught its compiler that, and naming it would mislead Debian's.
  [[ $rocm == /usr ]] || query+=("--rocm-path=$rocm")
  for compiler in "${1:-}" "${HIP_CLANG_PATH:+$HIP_CLANG_PATH/clang++}" \
    "$rocm"/{lib/llvm/bin/clang++,llvm/bin/clang++,bin/hipcc,bin/clang++}; do
    if [[ -x $compiler ]]; then jobs=$(unset ROCM_PATH && "$compiler" "${query[@]}" 2>&1) || true && break; fi
  done
  if ! device_libs=$(folder_in "$jobs" 'ocml\.bc"'); then
    echo "The ROCm in '$rocm' cannot compile HIP for AMD GPUs. Install its clang and" \
      "rocm-device-libs.${jobs:+ $compiler said: $jobs}" >&2
    return 1
  fi
  clang=$(clang_in "$jobs")
  clang_version=$(clang_version_of "$clang") clang_stamp=$(stamp_of "$clang")
  for runtime in "$rocm"/{lib,lib64,lib/*-linux-gnu}/libamdhip64.so ''; do
    [[ -e $runtime ]] && break
  done
  return 0
}

# Snapshots of one version differ in what they can read, so the compiler is asked. An older one that
# can read the file would still need other workarounds than those in it.
#
# require_usable_bitcode PREFIX BITCODE-VERSION COMPILER
require_usable_bitcode() {
  local prefix=$1 built=$2 compiler version said fix
  compiler=$(clang_in "$("$3" '-###' --offload-arch=gfx90a -c -x c++ /dev/null 2>&1)")
  version=$(clang_version_of "$compiler")
  if ! said=$("$compiler" --target=amdgcn-amd-amdhsa -nogpulib -w -c -emit-llvm \
    -Xclang -disable-llvm-passes -x ir "$prefix/lib/hipintrin/hipintrin.bc" -o /dev/null 2>&1); then
    said="cannot read (${said%%$'\n'*})"
  elif ! sort -CV <<<"$built"$'\n'"$version"; then
    said='is too old for'
  else
    return 0
  fi
  printf -v fix %q "$prefix/bin/hipintrin-rebuild"
  if [[ ! -x $prefix/bin/hipintrin-rebuild ]]; then
    fix='Build hipintrin again, with ROCM_PATH set to that ROCm.'
  elif [[ -w $prefix/lib/hipintrin ]]; then
    fix="To rebuild it, run: $fix"
  else
    fix="To make a copy of your own, run: $fix ~/hipintrin"
  fi
  echo "hipintrin.bc is from LLVM $built, which $compiler (clang $version) $said. $fix" >&2
  return 1
}
