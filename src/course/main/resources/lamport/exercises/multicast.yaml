format: 2
kind: broadcast
title: Write totally ordered multicast
task: >
  Every process must deliver every command once, all in one order that respects causality. The
  paper's way: stamp each command, queue it by stamp and id, acknowledge it to all, and deliver the
  head of the queue once every other process has sent something that is not ordered before it.
points: {same-order: 10, causal-order: 4, progress: 4, once: 2}
only-if: [same-order, progress]
