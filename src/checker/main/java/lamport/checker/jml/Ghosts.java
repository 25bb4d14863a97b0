package lamport.checker.jml;

import com.sun.source.tree.ClassTree;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term;
import lamport.source.Term.TermKind;
import lamport.source.TypeParser;

/** Turns ghosts into Java variables, and {@code set} into assignments that change nothing else. */
final class Ghosts {
  private final ProgramIndex index;
  private final List<Clause> all;
  private final List<Clause> ghosts;

  Ghosts(ProgramIndex index, List<Clause> all) {
    this.index = index;
    this.all = all;
    ghosts = Clause.ofKind(all, ClauseKind.GHOST);
  }

  /** Whether a clause uses a ghost or model name that is left out of the generated Java. */
  boolean usesUndeclared(Clause clause) {
    return Clause.ofKind(all, ClauseKind.GHOST, ClauseKind.MODEL).stream()
        .anyMatch(other -> !other.isChecked() && declaresOneOf(other, clause.allTerms()));
  }

  /** Leaves out each ghost that has an unchecked {@code set}, since it would have a wrong value. */
  void dropThoseWithAnUncheckedSet() {
    for (Clause set : Clause.ofKind(all, ClauseKind.SET)) {
      ghosts.stream()
          .filter(ghost -> !set.isChecked() && declaresOneOf(ghost, set.terms.get(0).all()))
          .forEach(ghost -> ghost.leaveUnchecked("a set of it is not checked"));
    }
  }

  void declare(Clause ghost, ClauseCode code) {
    StringBuilder java = new StringBuilder();
    boolean isField = index.typeAt(ghost.about()) != null;
    for (Term variable : ghost.terms) {
      String type = variable.text().replace("\\bigint", "long");
      String zero =
          type.equals("boolean") ? "false" : TypeParser.PRIMITIVES.contains(type) ? "0" : "null";
      String declaration =
          isField
              ? "public %s %s;".formatted(type, variable.word())
              : "%s %s = %s;".formatted(type, variable.word(), zero);
      java.append(code.mark(ghost, declaration));
      if (!variable.parts().isEmpty()) {
        java.append(assignment(ghost, List.of(Term.name(variable.word()), variable.last()), code));
      }
    }
    if (ghost.isChecked()) {
      code.edits(ghost.source)
          .insert(isField ? betweenMembers(ghost) : ghost.commentsStart, java.toString());
    }
  }

  void set(Clause set, ClauseCode code) {
    StatementSite.insert(set, assignment(set, set.terms, code), code);
  }

  /** Generates an assignment to a ghost. The terms are a target and its value, or just a call. */
  private String assignment(Clause clause, List<Term> terms, ClauseCode code) {
    List<String> roots = StatementSite.of(clause, index).roots();
    ClauseContext context = ClauseContext.inCall(roots);
    CheckTranslator translator = code.translator(context);
    try {
      if (!ClauseCode.isMeaningful(clause, context)) {
        return "";
      }
      Term last = terms.get(terms.size() - 1);
      String plain = new TermTranslator().java(last);
      String checked = translator.java(last);
      if (translator.needsEntryHeap) {
        throw new Uncheckable(
            "an earlier state is not kept for a ghost; keep the value in another ghost");
      }
      // A call that returns nothing has no value to show.
      String value = code.isPlain || terms.size() == 1 ? plain : checked;
      String statement =
          (terms.size() == 1 ? "" : new TermTranslator().java(terms.get(0)) + " = ") + value + ";";
      String names = ghosts.stream().flatMap(Ghosts::namesOf).collect(Collectors.joining(" "));
      String protect =
          translator.mayHaveSideEffects || terms.get(0).kind() != TermKind.NAME
              ? "$e.protectAllBut(%s, %s);"
                  .formatted(ClauseCode.literal(names), ClauseCode.array(roots))
              : "";
      String body =
          ClauseCode.evaluating(
              "execute", clause, translator, protect + statement + "$e.end(true);");
      return StatementSite.reporting(clause, "", body, code);
    } catch (Uncheckable e) {
      clause.leaveUnchecked(e.reason);
      return "";
    }
  }

  private static int betweenMembers(Clause ghost) {
    return ((ClassTree) ghost.about().getLeaf())
        .getMembers().stream()
            .filter(
                member ->
                    ghost.source.start(member) < ghost.offset
                        && ghost.offset < ghost.source.end(member))
            .map(ghost.source::start)
            .findFirst()
            .orElse(ghost.commentsStart);
  }

  /** Returns the names that a {@code ghost} or {@code model} clause declares. */
  static Stream<String> namesOf(Clause declaration) {
    return declaration.terms.stream().map(Term::word);
  }

  private static boolean declaresOneOf(Clause declaration, Stream<Term> used) {
    return used.map(Term::word).anyMatch(namesOf(declaration).toList()::contains);
  }
}
