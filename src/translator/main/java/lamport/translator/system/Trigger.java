package lamport.translator.system;

/** Why a process takes a step. */
public enum Trigger {
  /** The constructor, followed by {@code start}. */
  START,
  REQUEST,
  ENTER,
  RELEASE,
  /** A message arrives from the peer. It may be an application message. */
  RECEIVE,
  /** An application message leaves for the peer. */
  APP_SEND;

  public boolean hasPeer() {
    return this == RECEIVE || this == APP_SEND;
  }
}
