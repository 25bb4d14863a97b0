/** From what the user names, a built-in protocol or files of their own, to a loaded class. */
package lamport.checker.load;
