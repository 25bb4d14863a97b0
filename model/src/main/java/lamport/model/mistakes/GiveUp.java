package lamport.model.mistakes;

import lamport.model.LamportMutex;
import lamport.model.Message;
import lamport.model.Network;
import lamport.model.Timed;
import org.checkerframework.checker.index.qual.NonNegative;

/**
 * The paper's algorithm, but a process that times out stops waiting for its peers. Only time tells
 * a stopped process from a slow one: this outlives a crash, and lets two hold if a peer is slow.
 */
public final class GiveUp extends LamportMutex implements Timed<Message> {
  private boolean isPatient;

  public GiveUp(int self, @NonNegative int processes) {
    super(self, processes);
  }

  @Override
  public void request(Network<Message> network) {
    isPatient = true;
    super.request(network);
  }

  @Override
  public boolean mayEnter() {
    return !isPatient || super.mayEnter();
  }

  @Override
  public void onEnter(Network<Message> network) {
    isPatient = false;
  }

  @Override
  public boolean isTimerSet() {
    return isPatient;
  }

  @Override
  public void onTimeout(Network<Message> network) {
    isPatient = false;
  }
}
