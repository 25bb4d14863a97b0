#!/usr/bin/env bash
# Each way to use the tool, on a small input and a large one.
# shellcheck disable=SC2154 # src/bench/run sets the variables.

small=$resources/plan/wrong/LockedOut.java

# junit LABEL FILE: a JVM that makes one assertion on the class, as a JUnit test would.
junit() {
  local name
  name=$(basename "$2" .java)
  echo "class Probe { public static void main(String[] args) {
    lamport.junit.ProtocolAssert.assertThatProtocol($name.class).holds(); } }" >Probe.java
  javac -cp "$jar" -d classes Probe.java "$2"
  alone "$1" java -cp "$jar:classes" Probe
}

# workbench LABEL FILE: the time from a save to its verdict, in a workbench that has checked once.
workbench() {
  local file server address began
  file=$(basename "$2")
  cp "$2" "$file"
  "$lamport" ui "$file" >ui.out 2>&1 &
  server=$!
  until address=$(grep -o 'http://127.0.0.1[^ ]*' ui.out); do sleep 0.1; done
  await_verdict "$address"
  rm -f save.times
  for _ in $(seq "$repeats"); do
    began=$(date +%s.%N)
    echo "// saved" >>"$file"
    await_verdict "$address"
    awk -v began="$began" -v now="$(date +%s.%N)" 'BEGIN { print now - began }' >>save.times
  done
  kill "$server"
  wait "$server" || true
  printf '%-46s %7.2f s\n' "$1" "$(median save 1)"
}

await_verdict() {
  until curl -sS --noproxy '*' -X POST -H "Authorization: Bearer ${1##*=}" "${1%%\?*}status" | grep -q '"verdict"'; do
    sleep 0.05
  done
}

# A log in which two processes pass a message back and forth.
write_log() {
  awk -v lines="$1" 'BEGIN { for (n = 0; n < lines / 2; n++) {
    printf "[Peer %d] [Clock: %d] sending PING to Peer %d\n", n % 2, 2 * n + 1, 1 - n % 2
    printf "[Peer %d] [Clock: %d] received PING from Peer %d\n", 1 - n % 2, 2 * n + 2, n % 2 } }'
}

part_interfaces() {
  alone "launcher, LockedOut.java" "$lamport" check "$small"
  alone "java -jar, LockedOut.java" java -jar "$jar" check "$small"
  alone "java -jar, QueueMutex.java" java -jar "$jar" check "$student"
  junit "JUnit, LockedOut" "$small"
  junit "JUnit, QueueMutex" "$student"
  workbench "workbench, a save of LockedOut.java" "$small"
  workbench "workbench, a save of QueueMutex.java" "$student"
  alone "simulate lamport" "$lamport" simulate lamport
  alone "simulate lamport --processes 100" "$lamport" simulate lamport --processes 100
  cat alone.err
  "$lamport" check no-tie-break --save run.txt >/dev/null 2>&1 || true
  alone "replay, with a page" "$lamport" replay run.txt --report page.html
  alone "analyze, a sheet" "$lamport" analyze "$resources/executions/own-rates.txt"
  write_log 100000 >long.log
  alone "analyze, a log of 100,000 lines" "$lamport" analyze long.log
}

part_proofs() {
  "$lamport" prove ricart-agrawala >/dev/null # The first call builds the provers.
  for protocol in ricart-agrawala lamport "$student" lamport-footnotes "$here/Counter.java" \
    "$root/model/src/main/java/lamport/model/LamportClock.java" "$root/proofs/smt/invariant.smt2"; do
    alone "prove $(basename "$protocol")" "$lamport" prove "$protocol"
  done
}

# The class has 200 submissions: right and wrong mutexes in many styles, each used a few times.
part_grading() {
  local files n
  mapfile -t files < <(grep -l 'implements MutexProcess' "$root"/proofs/mutexes/test/resources/styles/*/*.java \
    "$resources"/plan/wrong/*.java "$submissions"/*.java)
  for n in $(seq 200); do
    mkdir -p "class/student$n"
    cp "${files[n % ${#files[@]}]}" "class/student$n"
  done
  measure one "$lamport" grade --exercise ricart --single --out one "$resources/solutions/Ricart.java"
  row one "grade, one submission"
  measure class "$lamport" grade --exercise ricart --out grades class
  row class "grade, 200 submissions from ${#files[@]} files"
  tail -n 4 class.out
}
