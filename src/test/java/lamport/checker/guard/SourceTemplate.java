package lamport.checker.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Submission;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Action;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Node;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/**
 * A correct token ring with room for a few lines of any code. {@code members} is on line 10 of
 * Mine.java; then come the lines of {@code request}, {@code receive} and {@code mayEnter}.
 */
record SourceTemplate(
    String members, String request, String receive, String mayEnter, String token) {
  private static final String IMPORTS =
      "import java.math.*; import java.text.*; import java.time.*; import java.time.format.*;"
          + " import java.time.temporal.*; import java.util.concurrent.locks.*;"
          + " import java.util.logging.*; import java.util.logging.Formatter;";

  static SourceTemplate with(String members) {
    return new SourceTemplate(members, "", "", "", "\"token\"");
  }

  SourceTemplate onRequest(String code) {
    return new SourceTemplate(members, code, receive, mayEnter, token);
  }

  SourceTemplate onReceive(String code) {
    return new SourceTemplate(members, request, code, mayEnter, token);
  }

  SourceTemplate onMayEnter(String code) {
    return new SourceTemplate(members, request, receive, code, token);
  }

  SourceTemplate sending(String expression) {
    return new SourceTemplate(members, request, receive, mayEnter, expression);
  }

  /** A whole round of a ring of one. It shows what the guard refuses, quicker than a check. */
  String printedInOneRound(Path folder) {
    Node node = load(folder).keepingPrinted().node(0, Scope.smallest());
    Action start = new Mutex().start;
    Deque<MessageInTransit> inTransit = new ArrayDeque<>();
    for (Action action : List.of(start, Mutex.REQUEST, Mutex.DELIVER, Mutex.ENTER, Mutex.RELEASE)) {
      Event event =
          node.take(new Step(action, 0), action.kind.takesMessage() ? inTransit.remove() : null);
      assertThat(event.thrown()).isNull();
      List.of(event.sends()).forEach(send -> inTransit.add(send.message));
    }
    return ((GuardedProcess) node).takePrinted();
  }

  GuardedProtocol load(Path folder) {
    return Submission.load(
            List.of(write(folder)),
            List.of(),
            new ProtocolChoice(null, null, null, false, note -> {}),
            SpecChoice.OWN)
        .protocol();
  }

  Cli check(Path folder, String options) {
    String properties = options.contains("--properties") ? "" : "--properties I,III";
    return Cli.run("check --rounds 2 --app-messages 0", properties, options, write(folder));
  }

  Path write(Path folder) {
    String source =
        """
        import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; IMPORTS
        import java.util.function.*; import java.util.stream.*; import lamport.model.*;
        public class Mine implements MutexProcess<Object> {
          final int self, n;
          boolean wants, has;
          public Mine(int self, int n) { this.self = self; this.n = n; }
          public void start(Network<Object> net) { if (self == 0) pass(net); }
          public void release(Network<Object> net) { wants = has = false; pass(net); }
          void pass(Network<Object> net) { net.send((self + 1) % n, TOKEN); }
          MEMBERS
          public void request(Network<Object> net) { wants = true; try { REQUEST } catch (InterruptedException e) {} }
          public void receive(int from, Object m, Network<Object> net) { RECEIVE if (wants) has = true; else pass(net); }
          public boolean mayEnter() { MAY_ENTER return has; }
        }
        """
            .replace(
                "try { REQUEST }",
                "try { if (self < 0) throw new InterruptedException(); REQUEST }")
            .replace("IMPORTS", IMPORTS)
            .replace("MEMBERS", members)
            .replace("REQUEST", request)
            .replace("RECEIVE", receive)
            .replace("MAY_ENTER", mayEnter)
            .replace("TOKEN", token);
    return Fixtures.write(folder.resolve("Mine.java"), source);
  }
}
