/**
 * A parallel breadth-first search over any graph whose states are vectors of small numbers. It
 * finds shortest runs and weakly fair cycles, and knows nothing about protocols.
 *
 * <p>Read {@link StateSpace} first, which is what a graph must provide, and then {@link Search}.
 * {@link StateStore} holds the visited states, {@link Tracer} rebuilds runs, and {@link FairCycles}
 * finds cycles. {@link Sweep} is a second search, which needs less memory but gives no runs.
 *
 * <p>For example, let the initial state be {@code [0, 0]}, let each step add 1 to one slot, and let
 * {@code inspect} give a label to {@code [1, 1]}. The search stores one state at depth 0 and two at
 * depth 1, and finds the label at depth 2. It keeps no parent pointers. {@link Search#runTo}
 * rebuilds the two steps by walking from the initial state, always to a state that is stored one
 * level deeper.
 */
package lamport.checker.search;
