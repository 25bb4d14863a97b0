/** Reads a protocol's objects by reflection: to compare them, to copy them and to show them. */
package lamport.checker.heap;
