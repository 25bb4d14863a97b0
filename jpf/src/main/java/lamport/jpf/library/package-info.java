/** What runs under JPF in place of parts of the JDK. It may assume that there is one thread. */
package lamport.jpf.library;
