/**
 * Turns what the user names into a {@link lamport.checker.load.Subject}: a loaded protocol with the
 * properties to check. That is either a {@link lamport.checker.load.BuiltIn}, or the user's own
 * sources, class files, folders or archives.
 *
 * <p>Read {@link lamport.checker.load.Submission} first. It collects the files, chooses the
 * protocol among them, compiles only what that needs, and loads it.
 *
 * <p>For example, given a zip with Mine.java, MineTest.java and old/Mine.java, it compiles and
 * loads Mine.java alone. The test is not needed, and "old" marks the other file as a leftover. If
 * two different protocols are equally likely, it throws a {@link lamport.io.BadInput} and does not
 * guess.
 */
package lamport.checker.load;
