import java.util.*;
import lamport.model.*;

/** P0 grants whatever it is asked. The tests find its lines by their comments. */
public class Hasty extends Base {
  private boolean granted;

  public Hasty(int self, int processes) {}

  public void receive(int from, String word, Network<String> network) {
    if (word.equals("ask")) { // dispatch
      List.of(from).forEach( // forEach
          to -> network.send(to, "go")); // go
    } else {
      granted = word.equals("go"); // granted
    }
  }

  //@ ensures \result ==> wants;
  public boolean mayEnter() {
    if (granted) { // test
      return true; // yes
    }
    return false; // no
  }

  public void release(Network<String> network) {
    granted = false;
    List.of("done").forEach(network::broadcast); // done
  }
}
