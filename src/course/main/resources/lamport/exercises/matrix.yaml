format: 2
kind: clock
title: A matrix clock, as a worked example
task: It holds as it is. Read it, then break it and predict what fails.
stated: [safeToDrop]
points: {clock: 1, exact: 1, safeToDrop: 1}
editable: [tick, receive, isBefore, knownToAll, merge, isAtMost]
starter: ../starters/matrix.java
