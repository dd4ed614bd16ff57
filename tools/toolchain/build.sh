# shellcheck shell=bash
# What the scripts that build share. They then call tools/setup, which configures build/.
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." || exit
PATH=$PWD/.toolchain/conda/bin:$PATH
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
