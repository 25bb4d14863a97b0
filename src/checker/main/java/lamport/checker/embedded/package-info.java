/**
 * The embedded engine: runs as a graph of packed numbers, with each local step run once and then
 * remembered. It shares no bookkeeping with the plain world, and knows of no particular protocol.
 */
package lamport.checker.embedded;
