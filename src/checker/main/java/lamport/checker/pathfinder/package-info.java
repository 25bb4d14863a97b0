/**
 * The engine that has the user's own Java PathFinder (JPF) search a scope.
 *
 * <p>Start with {@link lamport.checker.pathfinder.JpfEngine}. {@code HarnessJar} packs the protocol
 * with the programs of {@code lamport.jpf}, after {@code Rewriting} has removed what JPF cannot
 * run. {@code JpfProcess} starts JPF, and {@code SearchLog} turns its output into a graph of
 * states, on which the properties are then decided.
 */
package lamport.checker.pathfinder;
