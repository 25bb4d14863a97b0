/** Finds, parses and places the JML of a source. Both `check` and `prove` start from here. */
package lamport.source;
