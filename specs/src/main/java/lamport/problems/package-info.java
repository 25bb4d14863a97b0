/** The kinds of system that can be checked, a package each. */
package lamport.problems;
