/**
 * Runs a protocol's code under watch. Remembered steps would turn any hidden input into a silent
 * pass, so whatever could be one is refused when the code does it.
 */
package lamport.checker.guard;
