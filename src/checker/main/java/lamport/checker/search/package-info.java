/** Breadth-first search over vectors of small numbers. It knows nothing of protocols. */
package lamport.checker.search;
