/** Assertions for a course's own tests. They work with any test framework and need no JVM flags. */
package lamport.junit;
