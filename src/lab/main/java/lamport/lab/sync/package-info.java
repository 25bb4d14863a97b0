/**
 * Simulates the physical clocks of Lamport's paper. They drift apart, and send each other their
 * readings to catch up. The skew is the greatest difference between two clocks, and the paper's
 * theorem bounds it from a settling time on.
 *
 * <p>A {@code Setup} holds the inputs, {@code Simulation} runs the clocks, {@code Measurement}
 * finds the greatest skew, and {@code SyncStudy} reports it beside the bounds of {@code Timing}.
 */
package lamport.lab.sync;
