#!/usr/bin/env bash
# The default plan, on right protocols and on wrong ones.
# shellcheck disable=SC2154 # src/bench/run sets the variables.

# mistake PROTOCOL: the default check must end in a violation.
mistake() {
  rm -f mistake.times
  local fault=()
  # A file's first line names the fault that its mistake needs.
  [ ! -f "$1" ] || read -ra fault <<<"$(sed -n '1s#^// options: \(--[^;]*\);.*#\1#p' "$1")"
  for _ in $(seq "$repeats"); do measure mistake "$lamport" check "$1" "${fault[@]}"; done
  grep -q ': violated (' mistake.out || {
    echo "bench: the default check does not find the mistake in $1" >&2
    exit 1
  }
  printf '%-46s %7.2f s\n' "the mistake in ${1##*/}" "$(median mistake 1)"
}

part_plan() {
  alone "lamport" "$lamport" check
  alone "QueueMutex.java" "$lamport" check "$student"
  alone "Maekawa.java, I and III" "$lamport" check "$resources/plan/right/Maekawa.java" --properties I,III
  alone "state-machine" "$lamport" check state-machine
  for solution in Ricart Multicast ExactVector Election Snapshot; do
    alone "$solution.java" "$lamport" check "$resources/solutions/$solution.java"
  done
}

part_mistakes() {
  for protocol in central no-tie-break no-wait no-ack no-release no-max no-increment give-up state-machine-eager \
    "$resources"/plan/wrong/*.java; do
    mistake "$protocol"
  done
  alone "state-machine-eager, to its first violation" "$lamport" check state-machine-eager --properties same-order
  alone "no-tie-break, 3 processes, 2 rounds" "$lamport" check no-tie-break --processes 3 --rounds 2
  alone "PoliteWithClock.java, reordering network" "$lamport" check "$submissions/PoliteWithClock.java" --network reorder
}
