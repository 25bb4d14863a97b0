/**
 * Experiments E1 to E4 of "Anatomy of Lamport Clocks" (Praveen T N, 2026).
 *
 * <p>{@code Experiment} is the table of all four, and names the class that runs each. An experiment
 * tries every combination of its parameters' values. Such a combination is called a cell, and is
 * run once with each seed. The experiment then judges its hypotheses by the cells' results.
 */
package lamport.lab.experiment;
