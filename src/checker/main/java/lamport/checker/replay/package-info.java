/** Runs as lists of steps: played on the plain world, explained, saved and read back. */
package lamport.checker.replay;
