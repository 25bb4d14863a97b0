package lamport.jml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lamport.jml.Term.Kind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Writes the statements for clauses, in one pass over a program. They use {@code $jml}. */
final class ClauseCode {
  /** Statements for the entry of a call, and for the place where the clauses are evaluated. */
  record Statements(String atEntry, String check, boolean needsEntryHeap) {}

  static final String CALL = "lamport.runtime.CheckedCall";

  private static final Pattern MARK = Pattern.compile("/\\*jml#(\\d*)\\*/");

  final SaveKeys keys = new SaveKeys();

  /** Whether the code is only to be type-checked. */
  final boolean isPlain;

  private final ProgramFacts facts;
  private final List<Clause> marked = new ArrayList<>();

  ClauseCode(ProgramFacts facts, boolean isPlain) {
    this.facts = facts;
    this.isPlain = isPlain;
  }

  /** A clause that turns out to be uncheckable is marked as such, and left out. */
  Statements of(List<Clause> clauses, ClauseContext context) {
    StringBuilder atEntry = new StringBuilder();
    StringBuilder check = new StringBuilder();
    boolean needsEntryHeap = false;
    for (Clause clause : clauses) {
      try {
        Statements own = isMeaningful(clause, context) ? of(clause, context) : null;
        if (own != null) {
          atEntry.append(mark(clause, own.atEntry));
          check.append(mark(clause, own.check));
          needsEntryHeap |= own.needsEntryHeap;
        }
      } catch (Uncheckable e) {
        clause.leaveUnchecked(e.reason);
      }
    }
    return new Statements(atEntry.toString(), check.toString(), needsEntryHeap);
  }

  /** Lets {@link #clauseAt} trace a compiler's error in this code to its clause. */
  String mark(Clause clause, String code) {
    marked.add(clause);
    return "/*jml#" + (marked.size() - 1) + "*/" + code + "/*jml#*/";
  }

  @Nullable Clause clauseAt(String rewritten, int offset) {
    Matcher marks = MARK.matcher(rewritten);
    String last = "";
    while (marks.find() && marks.start() < offset) {
      last = String.valueOf(marks.group(1));
    }
    return last.isEmpty() ? null : marked.get(Integer.parseInt(last));
  }

  /** Java does not read an escaped backslash as the start of a Unicode escape. */
  static String literal(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\R", " ") + "\"";
  }

  /** As the argument of a method that takes any number of objects. */
  static String array(List<String> roots) {
    return "new java.lang.Object[] {" + String.join(", ", roots) + "}";
  }

  private boolean isMeaningful(Clause clause, ClauseContext context) {
    List<Term> terms = clause.isChecked() ? clause.predicate().all().toList() : List.of();
    for (Term term : terms) {
      boolean isName = List.of(Kind.NAME, Kind.FIELD, Kind.CALL).contains(term.kind());
      boolean isBound = terms.stream().anyMatch(other -> other.is(Kind.VARIABLE, term.word()));
      if (isName && !isBound && facts.ghostNames.contains(term.word())) {
        throw new Uncheckable(term.word() + " is declared only in JML, and is not evaluated");
      } else if (term.kind() == Kind.RESULT && !context.hasResult()) {
        clause.reject("\\result needs an ensures clause of a method that returns a value");
      } else if ((term.kind() == Kind.OLD || term.kind() == Kind.FRESH) && !context.hasEntry()) {
        clause.reject(term.word() + " needs an earlier state, as in ensures or constraint");
      }
    }
    return clause.isChecked();
  }

  private Statements of(Clause clause, ClauseContext context) {
    if (isPlain) {
      String code = new TermTranslator().java(clause.predicate());
      return new Statements(
          "", "{ lamport.runtime.Evaluation $e = null; if (" + code + ") {} }", false);
    }
    CheckTranslator translator = new CheckTranslator(context, facts, keys);
    String code = translator.java(clause.predicate());
    String labels =
        translator.labels.stream()
            .map(label -> ", " + literal(label))
            .collect(Collectors.joining());
    String protect =
        translator.mayHaveSideEffects ? "$e.protect(" + array(context.roots()) + ");" : "";
    String check =
        ("{ var $e = $jml.evaluate(%s%s); if ($e != null) try { %s boolean $is = %s; $e.end($is); }"
                + " catch (java.lang.Throwable $cause) { $e.threw($cause); } }")
            .formatted(literal(clause.quoted()), labels, protect, code);
    StringBuilder atEntry = new StringBuilder();
    translator.savedFields.forEach(
        (key, name) -> atEntry.append("$jml.save(" + key + ", " + name + ");"));
    return new Statements(atEntry.toString(), check, translator.needsEntryHeap);
  }
}
