/** Text, files, threads and errors, in the terms of the user. It knows nothing of protocols. */
package lamport.io;
