import lamport.model.*;

/** It is not public, so the compiler gives its subclass a bridge to each public method. */
abstract class Base implements MutexProcess<String> {
  boolean wants;

  void tell(Network<String> network, int to, String word) {
    network.send(to, word); // tell
  }

  public void request(Network<String> network) {
    wants = true; // wants
    tell(network, 0, "ask"); // ask
  }
}
