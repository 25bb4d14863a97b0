package lamport.views.report;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.check.Observer;
import lamport.checker.check.Stage;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.replay.Counterexample;
import lamport.checker.search.Control;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.Text;

/** Tells a listener how far a check has got, and lets it interrupt the check. */
public final class ProgressFeed implements Observer {
  private final Listener listener;
  private final int stages;
  private final long start = System.nanoTime();
  private final List<String> violated = new ArrayList<>();
  private int started;
  private String title = "";
  private boolean isSampling;

  public ProgressFeed(Listener listener, int stages) {
    this.listener = listener;
    this.stages = stages;
  }

  @Override
  public void started(Stage stage) {
    started++;
    title =
        (violated.isEmpty() ? "" : String.join(", ", violated) + " violated; ") + Wording.of(stage);
    isSampling = stage.kind() == StageKind.SAMPLED;
    listener.progress(new Progress(started, stages, title, "", 0));
  }

  @Override
  public void found(Counterexample violation) {
    violated.add(violation.requirement().name);
  }

  @Override
  public void searching(Control control) {
    String amount = Text.count(control.states(), isSampling ? "step" : "state");
    if (stages == 1 && !isSampling) {
      // Whoever has named a scope wants to know whether it can be finished.
      long rate = (long) (control.states() * 1e9 / (System.nanoTime() - start));
      long megabytes =
          (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20;
      amount +=
          ", %s a second, depth %s, %s MB"
              .formatted(Text.number(rate), control.depth(), Text.number(megabytes));
    }
    listener.progress(new Progress(started, stages, title, amount, control.states()));
  }

  @Override
  public void searchingWithJpf(long states, long expected) {
    String amount = Text.number(states) + " of about " + Text.count(expected, "state");
    listener.progress(new Progress(1, 1, "Java PathFinder", amount, states));
  }

  @Override
  public boolean isInterrupted() {
    return listener.isInterrupted();
  }
}
