/**
 * The workbench: a server on loopback that keeps a report's page live. Only the command line uses
 * it.
 */
package lamport.ui;
