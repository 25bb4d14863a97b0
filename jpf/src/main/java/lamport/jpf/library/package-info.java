/**
 * Replacements for the parts of the JDK that Java PathFinder (JPF) cannot run, or gets wrong. The
 * checker rewrites bytecode to use them before it starts JPF. They may assume that there is only
 * one thread.
 *
 * <p>Read {@link SubstituteMethods} first, which replaces single methods. The other classes each
 * replace whole JDK classes.
 *
 * <p>For example, JPF's {@code String.format("%s", list)} gives "??". That call is redirected to
 * {@code SubstituteMethods.format}, which calls {@code toString} on the list first, and so returns
 * the same text as a real JVM.
 */
package lamport.jpf.library;
