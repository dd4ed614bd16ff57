# shellcheck shell=bash
# What tools/quickstart and tools/test share: set up, then configure build/.
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." || exit
tools/setup
if [[ -e build/CMakeCache.txt ]]; then cmake -B build; else cmake -B build -G Ninja; fi
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
