/**
 * The interface that all engines implement. An {@link lamport.checker.engine.Explorer} takes a
 * {@link lamport.checker.engine.Query} and returns an {@link lamport.checker.engine.Exploration}.
 * Read those three first.
 *
 * <p>{@link lamport.checker.engine.ScopeSearch} is for engines that have a state graph. It searches
 * the graph, and turns what it finds into runs.
 */
package lamport.checker.engine;
