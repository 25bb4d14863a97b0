/** One check from end to end: scopes in turn, an engine's findings, their replay, the verdicts. */
package lamport.checker.check;
