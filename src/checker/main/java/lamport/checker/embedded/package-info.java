/**
 * The default engine, which explores every interleaving within a scope. Millions of global states
 * are combinations of a few thousand local ones. So it numbers the local states and the contents of
 * channels, represents a global state as a vector of those numbers, and runs the protocol's code
 * only for a local state and input that it has not seen before.
 *
 * <p>Read {@link ProtocolSpace} first, and then {@link StepGenerator} and {@link StepCache}. {@link
 * SleepSets} and {@link LazyDelivery} are optimizations that can be left for later.
 *
 * <p>For example, with two processes the vector starts {@code [P0, P1, 0->0, 0->1, 1->0, 1->1]}. In
 * {@code [3, 5, 0, 2, 0, 0]}, P1 is in its local state 5, and the channel from P0 to P1 has content
 * number 2, say one request. To deliver it, the engine asks P1's cache what local state 5 does with
 * that message. If the answer is "go to local state 6 and send nothing", the next vector is {@code
 * [3, 6, 0, 0, 0, 0]}, since content 0 is the empty channel.
 */
package lamport.checker.embedded;
