/**
 * The interpreter: what a run is, for any {@link lamport.semantics.Problem}. It knows no particular
 * action and no particular condition.
 */
package lamport.semantics;
