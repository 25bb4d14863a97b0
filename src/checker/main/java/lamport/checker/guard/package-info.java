/**
 * Runs a user's protocol, and refuses it if a step depends on anything but the process's own fields
 * and its input. The engines run each step once and reuse the outcome, so such a hidden input could
 * make a wrong protocol pass. This package also records what a step prints and which lines it runs.
 *
 * <p>Read {@link GuardedProcess} first. {@link Instrumenter} inserts the checks into the bytecode,
 * and {@link LibraryPolicy} lists the JDK methods that a protocol may call.
 *
 * <p>For example, suppose that {@code receive} contains {@code if (Math.random() < 0.5)}. When the
 * class is loaded, the policy classifies that call as {@link Hazard#RANDOMNESS}, and a call to
 * {@link Hooks#refuse} is inserted before it. The first step that gets there ends the check with
 * "the protocol uses randomness (Math.random)" and the source line. The same code in a {@code main}
 * method is never reached, so it is not refused.
 */
package lamport.checker.guard;
