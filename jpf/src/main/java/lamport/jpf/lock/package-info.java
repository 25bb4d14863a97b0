/**
 * The program in which Java PathFinder explores the interleavings of real threads that use a {@code
 * LamportLock}. The files jpf/lock*.jpf run it.
 */
package lamport.jpf.lock;
