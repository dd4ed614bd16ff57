# awk -f share_bodies.awk JOINED.ll JOINED.ll: makes each function that repeats an earlier one an
# alias of it.
#
# clang rewrites the attributes of every function in a linked library, used or not, in each pass of
# each compilation. Most functions are the same in all families, and an alias costs far less.

# With no processor of its own, a function is compiled for its caller's.
/^attributes / { gsub(/ "target-(cpu|features)"="[^"]*"/, "") }

# The first reading finds the attribute groups that this has made equal.
NR == FNR {
  if ($1 == "attributes") {
    group = substr($0, index($0, "{"))
    if (!(group in first_number)) first_number[group] = $2
    same_as[$2] = first_number[group]
  }
  next
}

# A line, without the numbers that differ between equal functions.
function shape_of(line,    words, count, position, shape) {
  sub(/, !(srcloc|llvm\.loop) ![0-9]+/, "", line)
  count = split(line, words, " ")
  for (position = 1; position <= count; ++position)
    shape = shape " " (words[position] in same_as ? same_as[words[position]] : words[position])
  return shape "\n"
}

/^define hidden / {
  text = $0
  match($0, /@[^(]+/)
  name = substr($0, RSTART, RLENGTH)
  shape = shape_of(substr($0, 1, RSTART) substr($0, RSTART + RLENGTH))
  while ($0 != "}" && (getline) > 0) {
    text = text "\n" $0
    shape = shape shape_of($0)
  }
  if (shape in original) {
    print name " = hidden alias void (), ptr " original[shape]
  } else {
    original[shape] = name
    print text
  }
  next
}

{ print }
