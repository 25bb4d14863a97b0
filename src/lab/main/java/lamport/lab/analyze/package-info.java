/** Reads executions from typed files and logs, checks the stamps they claim, and reports. */
package lamport.lab.analyze;
