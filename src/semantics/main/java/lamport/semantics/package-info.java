/**
 * Defines what a run of a distributed protocol is: processes that take atomic steps, and channels
 * that carry their messages. Every engine must agree with this definition. The package knows no
 * particular protocol or condition.
 *
 * <p>Read {@link lamport.semantics.World} first. A {@link lamport.semantics.Problem} gives it the
 * {@link lamport.semantics.Action}s that processes can take and the {@link
 * lamport.semantics.Requirement}s that must hold, and a {@link lamport.semantics.Scope} bounds the
 * run. For Lamport's mutex, this takes the step "P0 requests":
 *
 * <pre>{@code
 * World world = new World(protocol, Scope.smallest(), protocol.problem.requirements);
 * world.start();
 * Step step = world.enabled().get(0);
 * Event event = world.take(step);
 * event.sends();      // what P0 sent, which is now in world.channels()
 * event.violations(); // the requirements that the step broke
 * }</pre>
 *
 * <p>This code also runs inside Java PathFinder, so it is Java 11.
 */
package lamport.semantics;
