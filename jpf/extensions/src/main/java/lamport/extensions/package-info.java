/**
 * Extensions that make Java PathFinder fast on {@code lamport.jpf.ReportingHarness}. They run in
 * JPF's own JVM. The jar has them as source, which the tool compiles against the user's jpf.jar.
 */
package lamport.extensions;
