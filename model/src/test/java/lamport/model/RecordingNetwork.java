package lamport.model;

import java.util.ArrayList;
import java.util.List;

/** Notes what is sent, in words. */
public final class RecordingNetwork<M> implements Network<M> {
  public final List<String> sent = new ArrayList<>();

  @Override
  public void send(int to, M message) {
    sent.add(message + " to P" + to);
  }

  @Override
  public void broadcast(M message) {
    sent.add(message + " to all");
  }
}
