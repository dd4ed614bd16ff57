#!/usr/bin/env bash
# hipintrin-check as its users run it. Usage: check_test.sh HIPINTRIN-CHECK TARGET CASE
set -euo pipefail
program=$1 target=$2
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d -t 'check test.XXXXXX')
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "FAILED: $*"
  cat output
  exit 1
}

# run STATUS ARGUMENT...
run() {
  local wanted=$1 status=0
  shift
  "$program" "$@" >output 2>&1 || status=$?
  ((status == wanted)) || fail "hipintrin-check $* ended with $status, not $wanted"
}

# holds FILE PATTERN...
holds() {
  local file=$1 pattern
  shift
  for pattern in "$@"; do
    grep -qE -- "$pattern" "$file" || fail "$file lacks '$pattern': $(cat "$file")"
  done
}

lacks() { ! grep -qE -- "$2" "$1" || fail "$1 has '$2'"; }

# refuses PATTERN ARGUMENT...
refuses() {
  run 2 "${@:2}"
  holds output "^hipintrin-check: .*$1"
}

# A report of one function for each ID:STATUS.
report() {
  local function functions=()
  for function in "$@"; do
    functions+=("{\"id\": \"${function%:*}\", \"title\": \"__${function%:*}\", \"family\": \"integer\",
      \"status\": \"${function#*:}\", \"checked\": 9, \"wrong\": 2, \"against_record\": true,
      \"swept\": false, \"details\": [\"a<b & \\\"c\\\" | \\u0001\"]}")
  done
  local IFS=,
  echo "{\"format\": \"hipintrin-check-report\", \"version\": 1, \"stock\": true,
    \"exhaustive\": false, \"in_range_only\": false, \"toolchain\": \"HIP 1.0\", \"flags\": [],
    \"targets\": [{\"target\": \"$target\", \"simulated\": true, \"rows\": [${functions[*]}]}]}"
}

faulty=(--stock --arch "$target" --flag=-include "--flag=$here/faulty_rocm.h")

bad_arguments() {
  refuses --frobnicate --frobnicate
  refuses 'cannot run gfx9999' --arch gfx9999
  refuses "no function or group matches 'popcorn'" popcorn
  refuses 'shard I/N needs' --shard 3/2
  refuses 'shard I/N needs' --shard 0/2
  refuses 'leaves no functions' --skip integer popc
  refuses 'max-steps' --max-steps 0
  refuses 'cannot write nowhere/a.json' --json nowhere/a.json
  refuses 'does not exist' --cc nowhere
}

# Each is refused before anything is run or written.
unsafe_outputs() {
  refuses 'cannot write /proc/a.xml' --json a.json --junit /proc/a.xml
  refuses 'cannot write /proc/saved.json' --resume /proc/saved.json
  refuses 'cannot write .: Is a directory' --markdown .
  refuses '--resume and --json both name' --json a.json --resume ./a.json
  ln -s . here
  refuses '--markdown and --junit both name' --junit a.json --markdown here/a.json
  [[ $(echo a.*) == 'a.*' ]] || fail "a file is left: $(echo a.*)"

  report popc:right >old.json
  refuses '--junit and --baseline both name' --baseline old.json --junit old.json
  refuses '--markdown and --from both name' --from old.json --markdown old.json
  cmp old.json <(report popc:right)
  run 0 --from old.json --baseline old.json --json old.json --junit /dev/null --markdown /dev/null

  # A write that fails late costs no other report.
  refuses 'cannot write /dev/full' --from old.json --json /dev/full --markdown kept.md
  holds kept.md 'HIP 1.0'
}

damaged_records() {
  local good=$here/../../conformance/records/cast.json
  mkdir records
  refuses 'no CUDA records in records' --records records
  head -c 5000 "$good" >records/cast.json
  refuses 'cast.json is not a sound hipintrin-records file' --records records
  sed '0,/"sweep": "[0-9a-e]/s//"sweep": "f/' "$good" >records/cast.json
  refuses 'cast.json .* the checksum of [a-z_]* is wrong' --records records
  sed 's/"version": 1/"version": 2/' "$good" >records/cast.json
  refuses 'it has version 2' --records records
  sed 's/"batches"/"patches"/' "$good" >records/cast.json
  refuses "cast.json .*'batches' not found" --records records
}

damaged_baselines() {
  refuses 'cannot read old.json' --baseline old.json
  : >old.json
  refuses 'old.json is not a sound hipintrin-check-report' --baseline old.json
  report popc:right | head -c 200 >old.json
  refuses 'old.json is not a sound' --baseline old.json
  report popc:splendid >old.json
  refuses "'splendid' is not a status" --baseline old.json
  refuses 'holds something else' --baseline "$here/../../conformance/records/cast.json"
  report popc:right >old.json
  refuses 'has none of these functions' --baseline old.json clz
  report clz:wrong >new.json
  refuses 'has none of these functions' --baseline old.json --from new.json
  refuses 'has none of these functions' --baseline old.json --from old.json --from new.json
  { printf '{"version": ' && head -c 500000 /dev/zero | tr '\0' '['; } >deep.json
  refuses 'deep.json .* nested over 64 levels' --baseline deep.json
  refuses 'old.json is not a sound hipintrin-check-progress' --resume old.json
  cmp old.json <(report popc:right)
}

reports() {
  report popc:right clz:wrong brev:missing sad:wrong >old.json
  report popc:wrong clz:right brev:hangs sad:wrong fns:wrong >new.json
  run 1 --from new.json --junit new.xml --markdown new.md --json copy.json
  holds output "__sad on simulated $target: wrong: 2 of 9" '1 right, 3 wrong, 1 hangs'
  holds new.xml 'tests="5" failures="4"' 'a&lt;b &amp; &quot;c&quot; \| \?'
  holds new.md '^\| \\_\\_sad \| wrong: 2 of 9 \| a\\<b \\& "c" \\\|'
  lacks new.md clz

  run 1 --from copy.json --baseline old.json --junit new.xml
  holds output '^broke: __popc' '^fixed: __clz' '1 broke, 1 fixed, 1 not in the baseline'
  lacks output '__sad|__brev'
  holds new.xml 'failures="1" skipped="3"'

  # As an editor on Windows would save it.
  (printf '\xef\xbb\xbf' && sed 's/$/\r/' new.json) >windows.json
  run 0 --from new.json --baseline windows.json
  run 1 --from old.json --from new.json --markdown both.md
  holds both.md 'clz \| wrong: 2 of 9 \| right'
}

shards() {
  run 0 --list
  sort output >all
  for share in 1 2 3; do run 0 --list --shard $share/3 && cat output; done >joined
  sort joined | cmp - all
}

one_failure_never_stops_the_run() {
  run 1 "${faulty[@]}" --max-steps 1000000 --json found.json \
    popc popcll clz brevll mul24 mulhi umulhi
  holds output '__popc on .*: hangs' '__clz on .*: crashes' '__brevll on .*: missing' \
    undeclared_brevll '__mulhi on .*: missing' undefined_mulhi \
    '__mul24\(0x[0-9a-f]{8}, constant 0x0{8}\): expected 0x0{8}, got 0x00000001' \
    '2 right, 1 wrong, 2 missing, 1 hangs, 1 crashes'
  run 0 --stock --arch "$target" --baseline found.json popc mul24
  holds output '0 broke, 2 fixed'
  run 1 "${faulty[@]}" --max-steps 1000000000000 --timeout 3 popc
  holds output '__popc on .*: hangs' 'time limit'
  refuses 'before any intrinsic is used' --stock --arch "$target" --flag=--no-such-flag popc
}

a_sweep_finds_one_wrong_input() {
  run 0 "${faulty[@]}" brev
  run 1 "${faulty[@]}" --exhaustive brev
  holds output 'wrong: 1 of' '__brev\(0x078b4869\): expected 0x9612d1e0, got 0x1612d1e0'
}

resuming() {
  local common=(--arch "$target" --exhaustive --resume saved.json)
  run 0 "${common[@]}" nv_bswap16
  holds output '^\[1/1\] __nv_bswap16 .* min left'
  run 0 "${common[@]}" nv_bswap16 clzll
  holds output '^\[1/1\] __clzll' ' 2 right'
  # Other machine code is judged again.
  sed -i 's/code 0x/code 0xf/' saved.json
  run 0 "${common[@]}" nv_bswap16
  holds output '^\[1/1\] __nv_bswap16'

  # So is the same code with another library loaded, as after an upgrade of the driver.
  run 0 "${common[@]}" nv_bswap16
  lacks output '^\[1/1\]'
  LD_PRELOAD=libutil.so.1 run 0 "${common[@]}" nv_bswap16
  holds output '^\[1/1\] __nv_bswap16'

  # A file that names no runtime still opens, and loses nothing.
  sed -i -E 's/, runtime 0x([0-9a-f]+)/ \1/' saved.json
  cp saved.json before.json
  run 0 "${common[@]}" nv_bswap16
  holds output '^\[1/1\] __nv_bswap16'
  ! diff before.json saved.json | grep '^<' || fail "verdicts were lost"
}

interrupting() {
  local status=0
  mkdir scratch
  TMPDIR=$PWD/scratch timeout --preserve-status --signal=INT 2 \
    "$program" --arch "$target" --exhaustive --resume saved.json >output 2>&1 || status=$?
  ((status == 2)) || fail "it ended with $status"
  holds output interrupted
  lacks output crashes
  rmdir scratch
}

stock_differs_from_cuda() {
  run 1 --stock --arch "$target" float2int_rd float2ll_rz double2int_rn sad umulhi
  holds output '1 right, 4 wrong' \
    '__float2int_rd\(constant 0x4f32d05e \[3e\+09\]\): expected 0x7fffffff' \
    '__float2ll_rz\(constant 0x7149f2ca \[1e\+30\]\): expected 0x7fffffffffffffff' \
    '__double2int_rn\(constant 0x7ff8000000000000 \[nan\]\): expected 0x80000000' '__sad\('
}

# AMD's code is proven on hardware, so this tests the simulator.
stock_agrees_where_it_is_sound() {
  run 0 --stock --in-range --arch "$target" cast integer conversion \
    --skip 'sad,fns,nv_bswap*,*2float_r[zud],*2double_r[zud]'
  holds output ' ([0-9]+) right \([0-9]+ results; \1 functions against CUDA records'
}

"$3"
