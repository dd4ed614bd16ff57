#!/usr/bin/env bash
# readme.sh [PATTERN]: runs the README's commands in order, in this checkout, which must be fresh.
# Those that match the pattern are left out, and without a GPU so is the block marked as needing one.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
[[ ! -e build ]] || { echo "readme.sh: this checkout has been built in" >&2 && exit 2; }
HOME=$PWD/build/home

# blocks LANGUAGE
blocks() {
  awk -v start="\`\`\`$1" -v has_gpu="${HIPINTRIN_SIM_POSE:-}" '
    /^```$/ { inside = 0 }
    inside
    $0 == start { inside = has_gpu || last != "<!-- with a GPU -->" }
    { last = $0 }' README.md
}

diff <(blocks cmake) examples/project/CMakeLists.txt
commands=$(blocks sh | grep -vE "${1:-^$}")
# shellcheck disable=SC2016 # the backticks are Markdown's
command -v hipcc >/dev/null || commands=$(grep -oP '`\Kexport HIPCXX[^`]*' README.md)$'\n'$commands
bash -eux <<<"{ $commands"$'\n} </dev/null'

# What they built is right.
for program in build/app build/project/app; do $program; done
