package lamport.checker.jml;

import java.util.List;
import java.util.stream.Collectors;
import lamport.source.Clause;
import lamport.source.Term;
import lamport.source.Term.TermKind;

/**
 * The statements that check the {@code assignable} clauses (the frame) of one specification case or
 * one loop. Several clauses count as one list of locations. The statements use {@code $jml}.
 *
 * @param start takes a snapshot, and records which locations may change
 * @param check reports any other location that has changed since then
 */
record FrameCode(String start, String check) {
  static final FrameCode NONE = new FrameCode("", "");

  /**
   * Generates the statements. If one of the clauses cannot be checked, all are marked as unchecked.
   *
   * @param actor "call" or "loop"
   */
  static FrameCode of(List<Clause> clauses, List<String> roots, String actor, ClauseCode code) {
    if (clauses.isEmpty()) {
      return NONE;
    }
    int key = code.keys.of(clauses.get(0));
    StringBuilder listed = new StringBuilder();
    String ran = clauses.stream().map(code::ran).collect(Collectors.joining());
    try {
      for (Clause clause : clauses) {
        if (!ClauseCode.isMeaningful(clause, ClauseContext.inCall(roots))) {
          throw new Uncheckable("another assignable clause beside it is not checked");
        }
        for (Term location : clause.terms) {
          if (location.text().equals("\\everything")) {
            return new FrameCode(ran, "");
          }
          // A location whose evaluation throws, such as a field of null, is ignored.
          String statement = "try { %s } catch (java.lang.RuntimeException $absent) {}";
          listed.append(code.mark(clause, statement.formatted(allowing(location, roots, code))));
        }
      }
    } catch (Uncheckable e) {
      clauses.forEach(clause -> clause.leaveUnchecked(e.reason));
      return NONE;
    }
    return new FrameCode(
        "{ %s var $frame = $jml.frame(%s, %s); %s }"
            .formatted(ran, key, ClauseCode.array(roots), listed),
        "$jml.requireFrame(%s, %s, \"%s\");"
            .formatted(key, ClauseCode.literal(clauses.get(0).quoted()), actor));
  }

  private static String allowing(Term location, List<String> roots, ClauseCode code) {
    if (location.text().matches("\\\\(strictly_)?nothing")) {
      return "";
    }
    List<String> parts = location.parts().stream().map(part -> valueOf(part, code)).toList();
    String name = location.word();
    return switch (location.kind()) {
      case NAME ->
          "if (false) { Object $known = %s; }".formatted(name)
              + (roots.contains(name)
                  ? "$frame.inside(" + name + ");"
                  : roots.contains("this") ? "$frame.field(this, \"" + name + "\");" : "");
      case FIELD ->
          parts.get(0).matches("\\p{Lu}\\w*") // A static field cannot change.
              ? ""
              : "$frame.field(%s, \"%s\");"
                  .formatted(parts.get(0).replaceFirst("^super$", "this"), name);
      case INDEX, RANGE ->
          parts.size() == 1
              ? "$frame.all(" + parts.get(0) + ");"
              : "if (false) { Object $known = %s[0]; } $frame.elements(%1$s, %s, %s);"
                  .formatted(parts.get(0), parts.get(1), parts.get(parts.size() - 1));
      case UNCHECKABLE, UNPARSED, INFORMAL -> throw new Uncheckable(location.word());
      default ->
          throw new Uncheckable(location.text() + " is no field or element, such as o.* or a[i]");
    };
  }

  private static String valueOf(Term part, ClauseCode code) {
    CheckTranslator probe = code.translator(ClauseContext.inCall(List.of()));
    probe.java(part);
    if (probe.mayHaveSideEffects
        || probe.needsEntryHeap
        || part.all().anyMatch(FrameCode::needsEvaluation)) {
      throw new Uncheckable(
          part.text() + " is not evaluated in a location; use fields and indices");
    }
    return new TermTranslator().java(part);
  }

  private static boolean needsEvaluation(Term term) {
    return term.kind() == TermKind.QUANTIFIER || term.kind() == TermKind.INVARIANT_FOR;
  }
}
