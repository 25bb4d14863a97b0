format: 2
kind: mutex
title: Prove your Ricart-Agrawala
task: >
  Start from your solution to the exercise ricart. A search has passed it for a few processes. Now
  have it proved for any number: run lamport prove Mine.java --network reorder. If a line is refused,
  write it in the way that the message suggests. Then add --verbose, and find the clauses that say
  why two processes cannot hold at once.
faults:
  network: reorder
messages: 2(N-1)
points: {clock: 1, I: 1, II: 1, III: 1, messages: 1, proof: 15}
only-if:
  proof: [messages]
