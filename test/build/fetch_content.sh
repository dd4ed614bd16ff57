#!/usr/bin/env bash
# A project outside the checkout fetches the library from a git URL.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
cp -r "$here/project" .
copy_sources repository
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost commit -q -m 'Add the library'

configure_project project build "${hip_language[@]}" -DMODEL=warp32 \
  "-DREPOSITORY=file://$work/repository"
quietly cmake --build build --target user
run build/user

step "In the CUDA model, host-only sources learn the warp size but get no bitcode"
host_command=$(grep 'command.*host_only' build/compile_commands.json)
expect '-DHIPINTRIN_WARP32 .*-include hip/hipintrin.h' "$host_command"
reject hipintrin.bc "$host_command"

step "An edit to the library reaches the program in one build"
touch build/_deps/hipintrin-src/src/cast/casts.h
expect 'hipintrin.bc.*main.cpp.o' "$(cmake --build build --target user -- -n)"
