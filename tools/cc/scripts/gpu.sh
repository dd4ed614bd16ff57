# shellcheck shell=bash disable=SC2034,SC2154 # it reads what rocm.sh sets, and its callers read the rest
# Finds the GPU as a HIP program would, by building and running one.

list_gpus() (
  local parent folder=
  trap 'rm -rf "$folder"' EXIT
  # Some systems allow no program to run from /tmp.
  for parent in "${TMPDIR:-/tmp}" "${HOME:-.}"; do
    rm -rf "$folder"
    folder=$(mktemp -d -p "$parent" hipintrin.XXXXXX) || continue
    "$clang" -D__HIP_PLATFORM_AMD__ "${hip_headers[@]}" -w "${BASH_SOURCE[0]%/*}/list_gpus.cpp" \
      "${hip_runtime[@]}" -lamdhip64 -ldl -o "$folder/list-gpus" || exit
    [[ -x $folder/list-gpus ]] && break
  done
  timeout 60 "$folder/list-gpus" 2>"$folder/log" && exit
  local status=$?
  ((status < 4)) || echo "the HIP runtime hung or crashed: $(tail -n 1 "$folder/log")"
  exit $status
)

is_supported() {
  "$clang" --target=amdgcn-amd-amdhsa "-mcpu=$1" -nogpulib -O1 -fsyntax-only -x c - \
    -include "$prefix/include/hip/hipintrin/detail/target.h" <<<'char is[HIPINTRIN_SUPPORTED ? 1 : -1];' \
    2>/dev/null
}

# find_gpu: sets gpu and gpu_name for HIP's first device, gpu_targets for all that are supported, and
# runtime to the library that a program loads.
# Without a usable one it sets no_gpu to the reason, and has_unusable_gpu if there is hardware.
find_gpu() {
  local found status=0 target name
  gpu='' gpu_name='' gpu_targets=() no_gpu='' has_unusable_gpu=false
  [[ -n $runtime ]] || { no_gpu='this ROCm has no HIP runtime' && return; }
  found=$(list_gpus 2>&1) || status=$?
  if ((status != 0)); then
    no_gpu=${found%%$'\n'*}
    # 2 is list_gpus.cpp's "no_device".
    ((status == 2)) || has_unusable_gpu=true
    return
  fi
  runtime=${found%%$'\n'*} found=${found#*$'\n'}
  while read -r target name; do
    if is_supported "$target"; then
      gpu_targets+=("$target")
      [[ -n $gpu$no_gpu ]] || gpu=$target gpu_name=$name
    elif [[ -z $gpu$no_gpu ]]; then
      no_gpu="$name is a $target, which hipintrin does not support with clang $clang_version"
      has_unusable_gpu=true
    fi
  done <<<"$found"
  [[ -z $no_gpu || ${#gpu_targets[@]} == 0 ]] || no_gpu+='; HIP_VISIBLE_DEVICES can choose another GPU'
}
