package lamport.prover.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.prover.Place;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.SpecCase;

/** Writes a file's JML so that KeY reads it as it is meant, and refuses what KeY would skip. */
final class JmlForKey {
  private final Unit unit;

  /** The offset of the first Java code after the clauses. */
  private final int next;

  private JmlForKey(Unit unit, int next) {
    this.unit = unit;
    this.next = next;
  }

  /**
   * Writes a file's JML into its text for KeY. Call it once, after the annotations are blanked out.
   */
  static void write(Unit unit) {
    Map<Integer, List<Clause>> groups = new TreeMap<>();
    for (Clause clause : unit.jml().clauses) {
      ProvableClauses.require(clause);
      groups
          .computeIfAbsent(unit.text().nextCode(clause.offset), next -> new ArrayList<>())
          .add(clause);
    }
    String jmlAlone = unit.jml().jmlAlone();
    groups.forEach(
        (next, clauses) -> {
          unit.text().addJml(clauses.get(0), jmlAlone);
          new JmlForKey(unit, next).adapt(clauses);
        });
  }

  /** Checks and adapts a group of clauses that have no Java between them. */
  private void adapt(List<Clause> clauses) {
    for (int at = 0; at < clauses.size(); at++) {
      Clause clause = clauses.get(at);
      Clause before = at == 0 ? null : clauses.get(at - 1);
      if (isOfClass(clause)) {
        skippedIf(before != null && !isOfClass(before), before == null ? clause : before);
        adaptMember(clause);
      } else if (clause.isOfLoop() && clause.about().getLeaf() instanceof DoWhileLoopTree) {
        throw Place.of(clause)
            .error("KeY would skip this in the first turn of a do loop; write the loop with while");
      } else if (clause.isOfLoop()) {
        boolean startsWell =
            clause.is(ClauseKind.LOOP_INVARIANT) || (before != null && before.isOfLoop());
        skippedIf(
            !startsWell
                || !isInMethod(clause)
                || clause.about().getLeaf() instanceof LabeledStatementTree,
            clause);
      } else if (clause.is(ClauseKind.ASSERT, ClauseKind.SET, ClauseKind.GHOST)) {
        skippedIf(
            !(clause.about().getLeaf() instanceof BlockTree)
                || !isInMethod(clause)
                || (before != null && before.isOfLoop()),
            clause);
      } else if (clause.kind.isOfContract()) {
        skippedIf(unit.start(clause.about().getLeaf()) != next, clause);
      } else if (clause.is(ClauseKind.NON_NULL) && !isOfSignature(clause.about())) {
        throw Place.of(clause).error("KeY would skip non_null here; assert that it is not null");
      } else {
        skippedIf(
            before != null && isOfClass(before) && clause.about().getLeaf() instanceof ClassTree,
            clause);
      }
    }
    if (isOfClass(clauses.get(clauses.size() - 1))) {
      // KeY attaches a comment to the next member, and goes wrong if that is a class or there is
      // none. So a dummy field is added.
      unit.text().insert(next, " static final int $" + next + " = 0; ");
    }
    List<Clause> ofMethod =
        clauses.stream().filter(clause -> clause.about().getLeaf() instanceof MethodTree).toList();
    SpecCase.in(ofMethod).forEach(this::adaptCase);
  }

  private void adaptMember(Clause clause) {
    ClassTree type = (ClassTree) clause.about().getLeaf();
    skippedIf(
        next != unit.end(type) - 1
            && type.getMembers().stream().noneMatch(member -> unit.start(member) == next),
        clause);
    // KeY does not run static initializers, so it would assume a static invariant without proving
    // it.
    if (clause.modifiers.contains("static")
        || (type.getKind() == Tree.Kind.INTERFACE && !clause.modifiers.contains("instance"))) {
      throw Place.of(clause)
          .error(
              "a static "
                  + clause.keyword
                  + " would be taken on trust; use requires and ensures, or in an interface write 'instance' before it");
    } else if (clause.is(ClauseKind.INVARIANT)) {
      // KeY would not hold a subclass to an invariant that is not public.
      unit.text().blank(clause.offset, unit.jml().text.indexOf(clause.keyword, clause.offset));
      unit.text()
          .insert(
              clause.offset,
              clause.modifiers.contains("instance") ? "public instance " : "public ");
    }
  }

  private void adaptCase(SpecCase each) {
    Clause first = each.first();
    // Without this, KeY would allow the method to throw any unchecked exception.
    if (each.isPlain()) {
      List<String> declared = Method.exceptionsOf((MethodTree) first.about().getLeaf());
      unit.text()
          .insert(
              first.offset,
              declared.isEmpty()
                  ? "normal_behavior "
                  : "behavior signals_only " + String.join(", ", declared) + "; ");
    }
    List<Clause> skipped =
        first.is(ClauseKind.EXCEPTIONAL_BEHAVIOR)
            ? each.all(ClauseKind.ENSURES)
            : first.is(ClauseKind.NORMAL_BEHAVIOR)
                ? each.all(ClauseKind.SIGNALS, ClauseKind.SIGNALS_ONLY)
                : List.of();
    if (!skipped.isEmpty()) {
      throw Place.of(skipped.get(0))
          .error(
              "KeY would skip %s under %s; give it a case of its own with also"
                  .formatted(skipped.get(0).keyword, first.keyword));
    }
  }

  private static boolean isOfClass(Clause clause) {
    return clause.about().getLeaf() instanceof ClassTree && !clause.kind.isModifier();
  }

  /** Whether it is a field, a method or a parameter. */
  private static boolean isOfSignature(TreePath declaration) {
    Tree tree = declaration.getLeaf();
    return (tree instanceof MethodTree || tree instanceof VariableTree)
        && declaration.getParentPath().getLeaf().getKind().name().matches("CLASS|INTERFACE|METHOD");
  }

  private static boolean isInMethod(Clause clause) {
    return ProgramMembers.enclosingMember(clause.about()).getLeaf() instanceof MethodTree;
  }

  private static void skippedIf(boolean isSkipped, Clause clause) {
    if (isSkipped) {
      throw Place.of(clause)
          .error("KeY would skip " + clause.keyword + " here; " + whereItBelongs(clause));
    }
  }

  private static String whereItBelongs(Clause clause) {
    if (clause.isOfLoop()) {
      return "put it directly above for or while in a method, below any label, with loop_invariant first";
    } else if (isOfClass(clause)) {
      return "put it among the members of a class";
    }
    return clause.kind.isOfContract() || clause.kind.isModifier()
        ? "put it directly above its declaration and that one's modifiers"
        : "put it among a method's statements; under an if or a case, add braces";
  }
}
