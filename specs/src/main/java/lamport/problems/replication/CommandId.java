package lamport.problems.replication;

/** Names a command: P1.2 is the second that P1 issued. */
final class CommandId {
  final int issuer;
  final int count;

  CommandId(int issuer, int count) {
    this.issuer = issuer;
    this.count = count;
  }

  boolean isSameAs(CommandId other) {
    return issuer == other.issuer && count == other.count;
  }

  @Override
  public String toString() {
    return "P" + issuer + "." + count;
  }
}
