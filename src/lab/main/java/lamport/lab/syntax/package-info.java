/**
 * The tokens of sheets, program logs and graph files. Each of their readers is a recursive-descent
 * parser over {@link lamport.lab.syntax.Tokens}.
 */
package lamport.lab.syntax;
