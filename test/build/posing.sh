#!/usr/bin/env bash
# An installation that was built with no GPU, on a machine that has one: the simulator poses as it.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
install_to "$work/prefix"
export ROCM_PATH="$work/Jo Doe's rocm" HIPINTRIN_SIM_POSE=$TARGET HIPINTRIN_SIM_HAZARDS=report
make_rocm "$ROCM_PATH"
ln -sf "$PREFIX"/lib/hipintrin/sim/libamdhip64.so* "$ROCM_PATH/lib"
PATH=$work/prefix/bin:$PATH

# With no launcher, whatever runs has taken the GPU's way.
mv prefix/bin/hipintrin-sim .

step "The GPU is found through HIP, and is the default target"
expect "gpu=$TARGET .*no_gpu= " "$(hipintrin-cc --describe)"
expect '^gfx90a $' "$(HIPINTRIN_SIM_POSE=gfx90a:sramecc+:xnack- hipintrin-cc --print-target)"
hipintrin-cc "$here"/project/*.cpp -o program
quietly ./program
expect "tier simulated $TARGET: 2 right" "$(hipintrin-check popc float2int_rd)"

step "HSA_OVERRIDE_GFX_VERSION counts, for a GPU that is unsupported too"
overridden=(env HIPINTRIN_SIM_POSE=gfx803 HSA_OVERRIDE_GFX_VERSION=10.3.0)
expect 'gfx1030: 1 right' "$("${overridden[@]}" hipintrin-check popc)"

step "The kernels are compiled with the user's ROCm"
mv "$ROCM_PATH/amdgcn" .
expect_error "Doe's rocm' cannot compile HIP|rocm-device-lib" hipintrin-check popc
mv amdgcn "$ROCM_PATH"

step "A kernel that is known never to end is launched only on request, and then not for long"
if [[ $(<"$rocm/include/hip/hip_version.h") == *'MAJOR 7'* ]]; then
  functions=(--stock popc native_match_any_sync_32)
  expect 'f32, native. is left out.* 1 right \(' "$(hipintrin-check "${functions[@]}" 2>&1)"
  expect_error 'time limit.* 1 hangs' env HIPINTRIN_SIM_MAX_STEPS=1000000000000 \
    hipintrin-check --allow-hangs --timeout 2 "${functions[@]}"
fi

step "The hardware report is whole, says that it is simulated, and names no folder or user"
expect 'all are as assumed.* says nothing of a GPU' "$(hipintrin-report -o 'a report.json' 'float2int_r[du]')"
report=$(<'a report.json')
for part in '"version": 1, .*"simulated": true' cost_of_mode dpp_inactive nan_to_floor rcp_error \
  '"suite": .*"right".*"timings": .*"microseconds".*"stock": .*"wrong"'; do
  expect "$part" "$report"
done
reject '"error"|"simulated": false' "$report"

step "A part that fails costs no other"
printf '#!/bin/sh\necho "%s: no"\nexit 2\n' "$ROCM_PATH/a.h and /home/jo/b.h" >prefix/bin/hipintrin-bench
expect_error 'timings: failed.*stock: 1 of 1' hipintrin-report -o failed.json popc
expect '"error": ".../a.h and .../b.h: no' "$(<failed.json)"
expect_error "no function or group matches 'popcorn'" hipintrin-report popcorn
expect_error 'cannot write /proc/a.json' hipintrin-report -o /proc/a.json

step "An unusable GPU is named, with no simulator to fall back on"
expect_error "finds no device.* HIP_VISIBLE_DEVICES is '-1'.* without the simulator" \
  env HIP_VISIBLE_DEVICES=-1 hipintrin-check popc
expect_error 'needs an AMD GPU, and HIP finds no device' env HIP_VISIBLE_DEVICES=-1 hipintrin-report

step "...and with one, which then runs"
mv hipintrin-sim prefix/bin
expect 'a gfx803, which hipintrin does not support.* simulator runs instead.* gfx942: 1 right' \
  "$(HIPINTRIN_SIM_POSE=gfx803 hipintrin-check popc 2>&1)"
expect 'does not support .* Taking gfx942' "$(HIPINTRIN_SIM_POSE=gfx803 hipintrin-cc --showme a.hip 2>&1)"
expect 'gfx1100: 1 right.* gfx90a: 1 right' "$(hipintrin-check --arch gfx1100,gfx90a popc)"
