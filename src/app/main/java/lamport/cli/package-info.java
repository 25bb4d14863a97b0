/** The command line. Results go to standard output; progress and errors go to standard error. */
package lamport.cli;
