package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import lamport.translator.expr.Expr;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.Symbolic;

/** What a step does besides changing fields. */
public final class StepEffects {
  /**
   * Something that a proof must show never to happen. The step's other expressions are exact only
   * if it does not.
   *
   * @param text what the line then does, such as "throws NullPointerException"
   * @param wayOut how else to write it, if only the translation does not cover it; empty for an
   *     exception
   */
  public record SideCondition(Expr isBroken, CodeLine line, String text, String wayOut) {
    public SideCondition map(UnaryOperator<Expr> change) {
      return new SideCondition(change.apply(isBroken), line, text, wayOut);
    }
  }

  /**
   * A message to each process that meets the guard, in terms of {@link Symbol#INDEX}.
   *
   * @param time what the sender's clock reads at that moment
   */
  public record SymbolicSend(Expr guard, Symbolic message, Expr time, CodeLine line) {}

  public final List<SideCondition> sideConditions = new ArrayList<>();
  public final List<SymbolicSend> sends = new ArrayList<>();

  /** The condition under which each line runs. */
  public final Map<CodeLine, Expr> lines = new LinkedHashMap<>();

  void addAll(StepEffects later) {
    sideConditions.addAll(later.sideConditions);
    sends.addAll(later.sends);
    later.lines.forEach((line, guard) -> lines.merge(line, guard, Expr::or));
  }
}
