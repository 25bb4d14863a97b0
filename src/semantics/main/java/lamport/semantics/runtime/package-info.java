/** What the tool makes a user's rewritten code call, on the JVM and under JPF. It is no API. */
package lamport.semantics.runtime;
