/** The JPF engine: starts the user's own jpf-core on the harness, and reads its report. */
package lamport.checker.pathfinder;
