/**
 * Ordered broadcast: totally ordered multicast, which is the paper's state machine, and causal
 * broadcast.
 */
package lamport.problems.broadcast;
