// options: none; holds. A token that circles a ring for ever.
import lamport.model.*;

@Promises({"I", "III"})
public class TokenRing implements MutexProcess<TokenRing.Token> {
  record Token() {}

  private final int self;
  private final int next;
  private boolean wanting;
  private boolean hasToken;

  public TokenRing(int self, int processes) {
    this.self = self;
    next = (self + 1) % processes;
  }

  public void start(Network<Token> network) {
    if (self == 0) {
      network.send(next, new Token());
    }
  }

  public void request(Network<Token> network) {
    wanting = true;
  }

  public void receive(int from, Token token, Network<Token> network) {
    if (wanting) {
      hasToken = true;
    } else {
      network.send(next, token);
    }
  }

  public boolean mayEnter() {
    return hasToken;
  }

  public void release(Network<Token> network) {
    wanting = false;
    hasToken = false;
    network.send(next, new Token());
  }
}
