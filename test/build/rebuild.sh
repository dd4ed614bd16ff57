#!/usr/bin/env bash
# An installation meets a compiler that cannot use its bitcode, and is rebuilt as the message says.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
cp -r "$here/project" .
prefix="$work/the prefix"
install_to "$prefix"
make_rocm "$work/their rocm"
export ROCM_PATH="$work/their rocm"
compile=("--offload-arch=$TARGET" project/*.cpp -o program)

step "An installation takes the user's ROCm, and a build tree keeps its own"
expect "their rocm/include" "$("$prefix/bin/hipintrin-cc" --showme -c a.o | tr -d "\\\\")"
expect "rocm=$work/their rocm " "$(env -u ROCM_PATH "PATH=$ROCM_PATH/bin:$PATH" "$prefix/bin/hipintrin-cc" --describe)"
reject their "$("$cc" --describe)"

step "A compiler that can read the bitcode, but is older than its builder"
cp "$prefix/bin/hipintrin-cc" "$prefix/bin/saved"
sed -i -E "s/^(built_version=).*/\1$llvm_version.99/" "$prefix/bin/hipintrin-cc"
expect_error "from LLVM $llvm_version.99, .* is too old for" "$prefix/bin/hipintrin-cc" "${compile[@]}"
mv "$prefix/bin/saved" "$prefix/bin/hipintrin-cc"

step "One of the same version that cannot read it is named on each route, with the command"
truncate -s 4000 "$prefix/lib/hipintrin/hipintrin.bc"
message='cannot read .*To rebuild it, run: .*the. prefix/bin/hipintrin-rebuild'
expect_error "$message" "$prefix/bin/hipintrin-cc" "${compile[@]}"
expect_error "$message" cmake -G Ninja -S project -B by-cmake "${hip_language[@]}" "-DCMAKE_PREFIX_PATH=$prefix"

step "Bad arguments, and a build that fails, change nothing"
expect_error "unknown arguments '--fast'" "$prefix/bin/hipintrin-rebuild" --fast
expect_error 'cannot write to /proc/nowhere' "$prefix/bin/hipintrin-rebuild" /proc/nowhere
cp -r "$prefix/share/hipintrin/source/src" .
rm "$prefix/share/hipintrin/source/src/entry.h"
expect_error 'the build failed: .*entry.h' "$prefix/bin/hipintrin-rebuild"
[[ -s $prefix/lib/hipintrin/libm.bc ]] || fail "the bitcode is gone"
cp src/entry.h "$prefix/share/hipintrin/source/src"

step "A copy elsewhere is whole, and leaves the first as it was"
quietly "$prefix/bin/hipintrin-rebuild" 'my copy'
diff <(cd "$prefix" && find . | sort) <(cd 'my copy' && find . | sort)
expect_error 'cannot read' "$prefix/bin/hipintrin-cc" "${compile[@]}"
'my copy/bin/hipintrin-cc' "${compile[@]}"
run ./program

step "In place"
quietly "$prefix/bin/hipintrin-rebuild"
quietly cmake by-cmake
"$prefix/bin/hipintrin-cc" "${compile[@]}"
run ./program
