/** Simulates the paper's physical clocks on a graph, and sets their skew against its theorem. */
package lamport.lab.sync;
