/** Child JVMs that cannot outlive the tool. */
package lamport.io.child;
