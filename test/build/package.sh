#!/usr/bin/env bash
# A project outside the checkout, against an installation that has been moved.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
cp -r "$here/project" .
install_to "$work/first"
prefix="$work/moved prefix"
mv first "$prefix"
if [[ $SIMULATOR == "$PREFIX/bin/hipintrin-sim" ]]; then SIMULATOR=$prefix/bin/hipintrin-sim; fi

step "CMake's HIP language, beside another host compiler"
configure_project project language "${hip_language[@]}" \
  "-DCMAKE_PREFIX_PATH=$prefix"
quietly cmake --build language
run language/user
reject 'hipintrin\.(h|bc)' "$(grep 'command.*host_only' language/compile_commands.json)"

step "New bitcode rebuilds the HIP sources, and only those"
expect 'no work to do' "$(cmake --build language -- -n)"
touch "$prefix/lib/hipintrin/hipintrin.bc"
expect 'main.cpp.o' "$(cmake --build language -- -n)"
reject 'host_only' "$(cmake --build language -- -n)"

step "...and with -fgpu-rdc, where the link optimises too"
quietly cmake language "-DCMAKE_HIP_FLAGS=-O3 -fgpu-rdc"
quietly cmake --build language
run language/user

step "hipcc as the C++ compiler, in the CUDA model"
hipcc=$rocm/bin/hipcc
if [[ ! -x $hipcc ]]; then make_rocm rocm && hipcc=$work/rocm/bin/hipcc; fi
configure_project project hipcc "-DCMAKE_CXX_COMPILER=$hipcc" -DMODEL=warp32 \
  "-DCMAKE_CXX_FLAGS=--offload-arch=$TARGET" "-DCMAKE_PREFIX_PATH=$prefix"
expect -DHIPINTRIN_WARP32 "$(grep 'command.*main' hipcc/compile_commands.json)"
quietly cmake --build hipcc
run hipcc/user

if [[ ! -e $rocm/.unpacked ]]; then
  step "ROCm's hip::device, reached through another library"
  configure_project project device "-DCMAKE_CXX_COMPILER=$clang" "-DGPU_TARGETS=$TARGET" \
    "-DCMAKE_PREFIX_PATH=$prefix;$rocm" -DCMAKE_BUILD_TYPE=Release
  quietly cmake --build device
  run device/user
fi

step "pkg-config"
pkg_config "$prefix" --cflags hipintrin
quietly "$hipcc" "--offload-arch=$TARGET" "${flags[@]}" -Wno-unused-command-line-argument \
  project/*.cpp -o by-pkg-config
run ./by-pkg-config

step "The installed hipintrin-cc"
reject "$PREFIX/" "$("$prefix/bin/hipintrin-cc" --showme)"

step "Each program names its version, and the docs are there"
for program in "$prefix"/bin/*; do expect "${program##*/} [0-9]+\.[0-9]+\.[0-9]+" "$("$program" --version)"; done
[[ ! -e $root/docs ]] || diff -r "$root/docs" "$prefix/share/doc/hipintrin/docs"
