#!/usr/bin/env bash
# The raw search: against SPIN and Java PathFinder on one state graph, and by itself.
# shellcheck disable=SC2154 # src/bench/run sets the variables.

scope=(--rounds unbounded --app-messages 0 --properties I)
ack_set=(check ack-set "${scope[@]}")

# against_spin PROCESSES CLOCK HASH_BITS [whole]: with "whole", SPIN's time includes building pan.
against_spin() {
  local name=$1-$2 search="./pan -n -w$3 -m10000" peer="SPIN's pan -w$3"
  local build="spin -DN=$1 -DMAXCLOCK=$2 -a lamport_mutex.pml &&
    gcc -O2 -DSAFETY -DNOREDUCE -DNOFAIR -DNOCOMP -DSPACE -DNOBOUNDCHECK -DMEMLIM=7500 -o pan pan.c"
  cp "$here/lamport_mutex.pml" .
  sh -c "$build" >/dev/null 2>&1
  if [ $# -eq 4 ]; then
    search="$build && $search"
    peer="spin, gcc and pan -w$3"
  fi
  for _ in $(seq "$repeats"); do
    measure "$name" "$lamport" "${ack_set[@]}" --processes "$1" --max-clock "$2"
    measure "$name-spin" sh -c "$search"
  done
  row "$name" "ack-set, $1 processes, clock $2"
  row "$name-spin" "  $peer"
  compare "$name" "$name-spin"
}

# The bare jar starts a second JVM, and GNU time reports only the larger of the two.
with_both_jvms() {
  local timer first
  /usr/bin/time -q -f '%e %M' -o sample java -jar "$jar" "$@" >jar.out 2>jar.err &
  timer=$!
  sleep 2
  first=$(awk '/^VmHWM/ { print $2 }' "/proc/$(pgrep -P "$timer")/status")
  wait "$timer"
  awk -v first="$first" '{ print $1, ($2 + first) / 1024 }' sample >>jar.times
}

part_spin() {
  against_spin 3 14 26
  alone "  ours on one thread" "$lamport" "${ack_set[@]}" --processes 3 --max-clock 14 --threads 1
  compare alone 3-14-spin
  alone "  ours with no sweep" "$lamport" "${ack_set[@]}" --processes 3 --max-clock 14 --max-states 1000000000
  compare alone 3-14-spin
  for _ in $(seq "$repeats"); do with_both_jvms "${ack_set[@]}" --processes 3 --max-clock 14; done
  row jar "  ours by java -jar"
  compare jar 3-14 "the jar to the launcher"
  alone "AckCollector.java, the same by a student" "$lamport" check "$submissions/AckCollector.java" "${scope[@]}" --processes 3 --max-clock 14
  compare alone 3-14 "the student's class to the built-in"
  against_spin 3 10 24
  against_spin 4 3 22 whole
}

part_jpf() {
  if "$lamport" check no-ack --properties III --engine jpf >/dev/null 2>&1 || [ $? -eq 1 ]; then
    for _ in $(seq "$repeats"); do
      measure small "$lamport" "${ack_set[@]}" --processes 3 --max-clock 3
      measure small-jpf "$lamport" "${ack_set[@]}" --processes 3 --max-clock 3 --engine jpf
    done
    row small "ack-set, 3 processes, clock 3"
    row small-jpf "  Java PathFinder"
    compare small small-jpf
    alone "lamport --engine jpf, with its largest JVM" "$lamport" check --engine jpf --verbose
  else
    echo "Java PathFinder is not installed, so it is left out"
  fi
}

part_search() {
  alone "ack-set, 3 processes, clock 7" "$lamport" "${ack_set[@]}" --processes 3 --max-clock 7
  alone "lamport --processes 3" "$lamport" check --processes 3
  alone "  with --no-reduce" "$lamport" check --processes 3 --no-reduce
  alone "lamport, 3 processes, 2 rounds, 4 requests" "$lamport" check --processes 3 --rounds 2 --requests 4 --app-messages 0
  alone "  with --no-reduce" "$lamport" check --processes 3 --rounds 2 --requests 4 --app-messages 0 --no-reduce
  alone "lamport, 4 processes, 3 requests" "$lamport" check --processes 4 --requests 3 --app-messages 0
  alone "lamport --processes 3, with an invariant on phases" "$lamport" check --processes 3 --spec "$submissions/../specs/Phases.java"
  alone "QueueMutex.java --processes 3" "$lamport" check "$student" --processes 3
  alone "  with --no-reduce" "$lamport" check "$student" --processes 3 --no-reduce
  local specs=$submissions/../specs
  local suzuki=(check "$submissions/../plan/right/SuzukiKasami.java" --spec "$specs/Tokens.java" --processes 4 --rounds 2 --requests 6 --app-messages 0 --no-reduce)
  alone "ack-set at clock 10, with a bound on channels" "$lamport" check ack-set --rounds unbounded --app-messages 0 --processes 3 --max-clock 10 --spec "$specs/ChannelLengths.java" --properties I,atMostThree
  alone "SuzukiKasami.java, 4 processes" "$lamport" "${suzuki[@]}" --properties I
  alone "  with an invariant on the token" "$lamport" "${suzuki[@]}" --properties I,oneToken
}
