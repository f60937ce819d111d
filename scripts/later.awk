# Reads a disassembled wasm module, and prints the functions that can load after the rest:
# those of the modules below, and those that only they call.

BEGIN {
  # A game of classic Nim runs none of these.
  later = "::(course|lesson|figures|widget|element|script_api|analysis|learn|practice|worksheet|analyze|embed" \
    "|subtraction|greedy|fibonacci|circular|graph|building|candy|parts|ring|spread|games::search)::"
  only_in_a_panic = "::panicking::|::slice_error_fail|::Debug>::fmt$|::set_default_panic_hook::"
}

function name_in(word) {
  sub(/^\$"?/, "", word)
  sub(/"?\)*$/, "", word)
  gsub(/\\\\/, "\\", word)
  return word
}

# Identical functions are merged under one of their names, which may be a later module's though
# classic Nim calls it. That happens to short ones, and to generic ones with none of our code inlined.
function is_later(name) {
  if (name ~ /^(analyze|stage_)/ || name ~ only_in_a_panic) return 1
  if (name !~ later || name ~ /drop_in_place/) return 0
  return name ~ /^<*nimsum/ ? lines[name] >= 15 : name ~ /iter::|::(view|run|mount)$|Reducible|Widget>.*flush/ && lines[name] >= 60
}

function keep(name,    count, callees, at) {
  if (name in kept || is_later(name)) return
  kept[name]
  count = split(calls[name], callees, " ")
  for (at = 1; at <= count; at++) keep(callees[at])
}

/^ \((elem|export|start) / { for (at = 2; at <= NF; at++) if ($at ~ /^\$/) roots[name_in($at)] }
/^ \(func / { current = name_in($2) }
current { lines[current]++ }
$1 == "(call" { calls[current] = calls[current] " " name_in($2) }

END {
  for (name in roots) keep(name)
  for (name in lines) if (!(name in kept)) print name
}
