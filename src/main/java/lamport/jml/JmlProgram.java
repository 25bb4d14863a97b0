package lamport.jml;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.jml.Clause.Kind;

/** Sources with their JML, which can be rewritten so that they check it. docs/jml.md says when. */
public final class JmlProgram {
  /** A private method of this name must be made that of {@code Jml.HasInvariants}. */
  public static final String INVARIANTS_METHOD = "checkJmlInvariants";

  /** Rewritten sources, in which an error can be traced to its clause. */
  public static final class Rewritten {
    /** By file name. */
    public final Map<String, String> texts;

    private final ClauseCode code;

    private Rewritten(Map<String, String> texts, ClauseCode code) {
      this.texts = texts;
      this.code = code;
    }

    /**
     * Takes in a compiler's error, and says whether it lies in a clause. In plain code that is a
     * slip of the user's; in a check it means that the clause must be left out.
     *
     * @throws JmlError for a slip
     */
    public boolean blame(String file, int offset, String message) {
      Clause clause = code.clauseAt(texts.getOrDefault(file, ""), offset);
      String reason = message.replace("$result", "\\result").replaceAll("\\$\\d+", "");
      if (clause != null && code.isPlain) {
        clause.reject(reason);
      } else if (clause != null) {
        clause.leaveUnchecked("it is well typed, but could not be turned into Java that runs");
      }
      return clause != null;
    }
  }

  private final ProgramIndex index;
  private final List<ClausePlacement> placements = new ArrayList<>();
  private final List<Clause> clauses = new ArrayList<>();
  private final Map<Clause, String> gaps = new LinkedHashMap<>();

  private JmlProgram(ProgramIndex index) {
    this.index = index;
  }

  /**
   * Reads the JML of sources that the task has analyzed without errors.
   *
   * @param texts by file name
   * @throws JmlError if a clause does not parse or is out of place
   */
  public static JmlProgram read(
      JavacTask task, Iterable<? extends CompilationUnitTree> units, Map<String, String> texts) {
    List<JmlSource> sources = new ArrayList<>();
    for (CompilationUnitTree unit : units) {
      String text = texts.getOrDefault(unit.getSourceFile().getName(), "");
      sources.add(new JmlSource(text, unit, Trees.instance(task).getSourcePositions()));
    }
    JmlProgram program = new JmlProgram(ProgramIndex.of(task, sources));
    sources.forEach(program::read);
    program.gaps.putAll(new UnreachedCode(program.index).in(sources));
    if (program.index.types.values().stream().noneMatch(type -> type.isProtocol)) {
      program.clauses.stream()
          .filter(clause -> clause.isStatic)
          .forEach(
              clause -> clause.leaveUnchecked("that needs the source of the protocol's class"));
    }
    return program;
  }

  /**
   * The sources with their checks.
   *
   * @param isPlain for code that is only to be type-checked, and is as near to the JML as can be
   */
  public Rewritten rewrite(boolean isPlain) {
    ClauseCode code = new ClauseCode(index.facts, isPlain);
    InvariantMethods invariants = new InvariantMethods(code);
    for (ClausePlacement placement : placements) {
      placement.statements.forEach(statement -> statement.rewrite(code));
    }
    index.types.values().forEach(invariants::write);
    for (MethodSpec method : index.methods.values()) {
      if (method.hasContract()) {
        new ContractMethods(method, code).write();
      }
      new MethodWrapper(method, code).wrap();
    }
    index
        .types
        .values()
        .forEach(type -> invariants.writeCheckBetweenSteps(type, index.types.values()));
    Map<String, String> texts = new LinkedHashMap<>();
    for (ClausePlacement placement : placements) {
      placement.openFields();
      texts.put(placement.source.name, placement.source.takeEdited());
    }
    return new Rewritten(texts, code);
  }

  /** Whether the latest rewriting checks anything. */
  public boolean checksAClause() {
    return clauses.stream().anyMatch(clause -> clause.kind.isClaim() && clause.isChecked());
  }

  /** Whether objects other than the processes have invariants. */
  public boolean hasInvariantsOfParts() {
    return index.types.values().stream()
        .anyMatch(type -> !type.isProtocol && !type.clauses(Kind.INVARIANT, false).isEmpty());
  }

  /** What the latest rewriting leaves out: each clause with its line and the reason. */
  public List<String> unchecked() {
    List<String> listed = new ArrayList<>();
    for (Clause clause : clauses) {
      if (!clause.isChecked()) {
        listed.add(clause.listing());
      } else if (gaps.containsKey(clause)) {
        listed.add(clause.quoted() + ": it is not checked " + gaps.get(clause));
      }
    }
    return listed;
  }

  private void read(JmlSource source) {
    ClausePlacement placement = new ClausePlacement(source, index);
    placements.add(placement);
    List<JmlComment> comments = JmlComment.in(source.text);
    for (int first = 0, end = 1; first < comments.size(); first = end++) {
      while (end < comments.size() && comments.get(end).followsJml()) {
        end++;
      }
      JmlTokens tokens = new JmlTokens(source, comments.subList(first, end));
      for (Clause clause : new ClauseParser(tokens, index.facts.ghostNames).clauses()) {
        clauses.add(clause);
        placement.place(clause, comments.get(first).start());
      }
    }
  }
}
