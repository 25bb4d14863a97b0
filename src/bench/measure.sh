#!/usr/bin/env bash
# Times commands, and prints the rows of the benchmark.
# shellcheck disable=SC2154 # src/bench/run sets the variables.

# measure NAME COMMAND...: appends seconds and megabytes to NAME.times, and keeps the output.
measure() {
  local name=$1
  shift
  /usr/bin/time -q -f '%e %M' -o sample "$@" >"$name.out" 2>"$name.err" || [[ $? == [13] ]] || {
    cat "$name.err" >&2
    exit 1
  }
  awk '{ print $1, $2 / 1024 }' sample >>"$name.times"
}

median() { cut -d' ' -f"$2" "$1.times" | sort -g | awk '{ v[NR] = $1 } END { print (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2 }'; }

# The states in a run's output, in either tool's words: of its one scope, or of those that --verbose lists.
states() {
  tr -d , <"$1.out" | awk '
    /^ +[0-9]+ states/ && !/matched/ { sum += $1 }
    /^complete / { sub(/.*: /, ""); sum += $1 }
    { text = text " " $0 }
    END { if (!sum && match(text, /\([0-9]+ states/)) sum = substr(text, RSTART + 1) + 0; print sum + 0 }'
}

row() {
  awk -v label="$2" -v states="$(states "$1")" -v s="$(median "$1" 1)" -v mb="$(median "$1" 2)" 'BEGIN {
    printf "%-46s %7.2f s %6.0f MB", label, s, mb
    if (states) printf " %10d states %8.0f ns %6.0f B a state", states, s * 1e9 / states, mb * 1048576 / states
    print "" }'
}

# compare ONE OTHER [WORDS]
compare() {
  if [ "$(states "$1")" != "$(states "$2")" ]; then
    echo "bench: the counts differ: $(states "$1") against $(states "$2")" >&2
    exit 1
  fi
  awk -v words="${3:-ours to theirs}" -v s="$(median "$1" 1)" -v ps="$(median "$2" 1)" -v m="$(median "$1" 2)" -v pm="$(median "$2" 2)" 'BEGIN {
    printf "  the counts agree; %s: %.2f of the time, %.2f of the memory\n", words, s / ps, m / pm }'
}

# alone LABEL COMMAND...: prints one row.
alone() {
  local label=$1
  shift
  rm -f alone.times
  for _ in $(seq "$repeats"); do
    measure alone "$@"
    # A long run varies little, and is not repeated.
    awk '$1 > 12 { exit 1 }' alone.times || break
  done
  row alone "$label"
}
