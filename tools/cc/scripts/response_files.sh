# shellcheck shell=bash
# Reads hipintrin-cc's response files. The caller defines `fail`.

# Prints a response file's words as clang reads them, each with a NUL after it.
read_response_file() {
  local encoding=UTF-8 word plain
  local double_quoted='"((\\.|[^"\\])*)"' single_quoted="'((\\\\.|[^'\\\\])*)'"
  local piece="$double_quoted|$single_quoted|((\\\\.|[^[:space:]\"'\\\\])+)"
  [[ $(head -c 2 -- "$1") != @($'\xff\xfe'|$'\xfe\xff') ]] || encoding=UTF-16
  if [[ $encoding == UTF-8 ]]; then cat -- "$1"; else iconv -f $encoding -t UTF-8 -- "$1"; fi |
    sed $'1s/^\xef\xbb\xbf//' | grep -aozE "($piece)+" | while IFS= read -rd '' word; do
    plain=
    while [[ $word =~ ^($piece) ]]; do
      word=${word:${#BASH_REMATCH[0]}}
      plain+=${BASH_REMATCH[2]}${BASH_REMATCH[4]}${BASH_REMATCH[6]}
    done
    printf '%s\0' "$plain"
  done | sed -zE 's/\\(.)/\1/g'
}

# expand DEPTH ARGUMENT...: adds the arguments to `given`, with each response file's words in its place.
# A list of objects and libraries stays a file, as it may be too long for a command line.
expand() {
  local argument contents linker_input='^-[lL].|^-Wl,|^[^-@].*\.(o|obj|a|so[.0-9]*)$'
  (($1 < 20)) || fail "response files are nested over 20 deep, or one names itself"
  for argument in "${@:2}"; do
    if [[ $argument == @* && -f ${argument#@} ]]; then
      mapfile -d '' contents < <(LC_ALL=C read_response_file "${argument#@}")
      if grep -aqvzE "$linker_input" < <(printf '%s\0' "${contents[@]}"); then
        expand $(($1 + 1)) "${contents[@]}"
        continue
      fi
    fi
    given+=("$argument")
  done
}
