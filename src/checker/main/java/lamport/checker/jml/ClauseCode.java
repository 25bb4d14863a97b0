package lamport.checker.jml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JmlSource;
import lamport.source.Term;
import lamport.source.Term.TermKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Generates the statements that check clauses, during one rewriting of a program. The statements
 * expect a {@code CheckedCall} in the variable {@code $jml}.
 */
final class ClauseCode {
  /** Statements for the entry of a call, and for the place where the clauses are evaluated. */
  record Statements(String atEntry, String check, boolean needsEntryHeap) {}

  static final String CALL = "lamport.semantics.runtime.CheckedCall";

  private static final Pattern MARK = Pattern.compile("/\\*jml#(\\d*)\\*/");

  final SaveKeys keys = new SaveKeys();

  /** Whether the code is only to be type-checked. */
  final boolean isPlain;

  private final ProgramFacts facts;
  private final List<Clause> all;
  private final List<Clause> marked = new ArrayList<>();
  private final Map<JmlSource, SourceEdits> edits = new HashMap<>();

  /** A clause is identified by its index in {@code all}. */
  ClauseCode(ProgramFacts facts, List<Clause> all, boolean isPlain) {
    this.facts = facts;
    this.all = all;
    this.isPlain = isPlain;
  }

  SourceEdits edits(JmlSource source) {
    return edits.computeIfAbsent(source, SourceEdits::new);
  }

  /** Returns a statement that records that the clause was evaluated, for the coverage report. */
  String ran(Clause clause) {
    return "$jml.ran(" + all.indexOf(clause) + ");";
  }

  CheckTranslator translator(ClauseContext context) {
    return new CheckTranslator(context, facts, keys);
  }

  /**
   * Generates the checks of some clauses. One that cannot be checked is marked so, and left out.
   */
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

  /**
   * Puts marker comments around code, so that {@link #clauseAt} can trace a compile error in it to
   * its clause.
   */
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

  /**
   * Quotes text as a string literal. Doubling each backslash also keeps javac from reading Unicode
   * escapes in it.
   */
  static String literal(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\R", " ") + "\"";
  }

  /** Returns an {@code Object[]} expression, to be passed to a varargs method. */
  static String array(List<String> roots) {
    return "new java.lang.Object[] {" + String.join(", ", roots) + "}";
  }

  /**
   * Rejects a clause that uses {@code \result}, {@code \old} or {@code \fresh} where they mean
   * nothing. Returns whether the clause is still to be checked.
   */
  static boolean isMeaningful(Clause clause, ClauseContext context) {
    for (Term term : clause.allTerms().toList()) {
      if (term.kind() == TermKind.RESULT && !context.hasResult()) {
        clause.reject("\\result needs an ensures clause of a method that returns a value");
      } else if ((term.kind() == TermKind.OLD || term.kind() == TermKind.FRESH)
          && !context.hasEntry()) {
        clause.reject(term.word() + " needs an earlier state, as in ensures or constraint");
      }
    }
    return clause.isChecked();
  }

  /**
   * Returns a block that starts an evaluation {@code $e}, runs the body, and reports any exception.
   * The body must call {@code $e.end}.
   */
  static String evaluating(String start, Clause clause, CheckTranslator translator, String body) {
    String labels =
        translator.labels.stream()
            .map(label -> ", " + literal(label))
            .collect(Collectors.joining());
    return ("{ var $e = $jml.%s(%s%s); if ($e != null) try { $e.at(%s, %s); %s }"
            + " catch (java.lang.Throwable $cause) { $e.threw($cause); } }")
        .formatted(
            start,
            literal(clause.quoted()),
            labels,
            literal(clause.source.fileName()),
            clause.source.line(clause.offset),
            body);
  }

  private Statements of(Clause clause, ClauseContext context) {
    boolean isMeasure = clause.kind == ClauseKind.DECREASES;
    if (isPlain) {
      String code = new TermTranslator().java(clause.predicate());
      String use = isMeasure ? "long $is = " + code + ";" : "if (" + code + ") {}";
      return new Statements(
          "", "{ lamport.semantics.runtime.Evaluation $e = null; " + use + " }", false);
    }
    CheckTranslator translator = translator(context);
    String code =
        isMeasure
            ? "$e.falls(%s, %s, %s)"
                .formatted(
                    LoopChecks.stateOf(clause, this),
                    keys.of(clause),
                    translator.exact(clause.predicate()))
            : translator.java(clause.predicate());
    String protect =
        translator.mayHaveSideEffects ? "$e.protect(" + array(context.roots()) + ");" : "";
    String body = ran(clause) + protect + " boolean $is = " + code + "; $e.end($is);";
    StringBuilder atEntry = new StringBuilder();
    translator.savedFields.forEach(
        (key, name) -> atEntry.append("$jml.save(" + key + ", " + name + ");"));
    return new Statements(
        atEntry.toString(),
        evaluating("evaluate", clause, translator, body),
        translator.needsEntryHeap);
  }
}
