format: 2
kind: mutex
title: Find the invariant that explains a bug
task: >
  This is the paper's algorithm, and it is right. But with `--network reorder` two processes hold
  after 7 steps. Leave the algorithm as it is, and write the invariant that it relies on: true in
  every state where messages keep their order, and false within 5 steps where they do not.
scopes:
  - {processes: 2, rounds: 2}
  - {processes: 3, requests: 2}
processes: [2, 3, 4]
stated: [explains]
must-break:
  explains: {network: reorder, max-steps: 5}
points: {explains: 10}
editable: [explains]
starter: ../starters/rules.java
replace:
  "with one mistake. Find it with the checker, and repair it.": "which are right. State what they rely on."
  "import lamport.model.Clocked;": |-
    import lamport.model.Clocked;
    import lamport.model.GlobalState;
    import lamport.model.Invariant;
  "/** Rule 1. */": |-
    /** s.process(p) is a process, and s.channel(p, q) has what is on its way from p to q. */
      @Invariant
      static boolean explains(GlobalState<Starter, Message> s) {
        return true; // TODO
      }

      /** Rule 1. */
