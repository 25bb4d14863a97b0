/**
 * Rewrites a user's JML into Java that checks it: comments, tokens, clauses, their places in
 * javac's trees, and insertions that add no line. {@link lamport.checker.jml.JmlProgram} is the way
 * in.
 */
package lamport.checker.jml;
