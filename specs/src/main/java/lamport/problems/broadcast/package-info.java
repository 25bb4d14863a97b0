/**
 * Ordered broadcast: totally ordered multicast, which the paper's state machine needs, and causal
 * broadcast. {@link lamport.problems.broadcast.Broadcast} declares the actions and lists the
 * properties. Each process is wrapped in a {@code Broadcaster}, which keeps the log of deliveries
 * that those properties read.
 */
package lamport.problems.broadcast;
