format: 2
kind: mutex
title: Write Ricart-Agrawala
task: >
  A request goes to all, and its sender enters once all have replied. A process defers its reply
  while its own request is ordered first, until it releases. There are no release messages, so an
  entry costs 2(N-1). Messages may overtake each other.
faults:
  network: reorder
messages: 2(N-1)
points: {clock: 2, I: 6, II: 4, III: 4, messages: 4}
only-if: [I, II, III]
