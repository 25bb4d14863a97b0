package lamport.io;

/**
 * How far a long job has got.
 *
 * @param stage counted from 1
 * @param title what the stage is about
 * @param amount how much of the stage is done, in words; empty at its start
 * @param count that amount as a number of states or steps
 */
public record Progress(int stage, int stages, String title, String amount, long count) {}
