/** What every back end is asked, and what it answers. */
package lamport.checker.engine;
