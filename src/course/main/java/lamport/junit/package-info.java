/**
 * Assertions for checking a protocol from a course's own tests. They work with any test framework,
 * and need no JVM options.
 *
 * <p>Read {@link lamport.junit.ProtocolAssert} first, which has examples.
 */
package lamport.junit;
