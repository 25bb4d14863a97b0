package lamport.problems.broadcast;

/** Gives the commands readable numbers: 21 is the second command that P1 issued. */
final class CommandNumbers {
  private final int processes;
  private final int base;

  CommandNumbers(int processes) {
    this.processes = processes;
    base = processes <= 10 ? 10 : processes <= 100 ? 100 : 1000;
  }

  /** Returns the number of an issuer's command. Its first command has the count 1. */
  int of(int issuer, int count) {
    return count * base + issuer;
  }

  /** Whether it can be a command's number at all. */
  boolean isValid(int command) {
    return command >= base && issuer(command) < processes;
  }

  int issuer(int command) {
    return command % base;
  }

  int count(int command) {
    return command / base;
  }
}
