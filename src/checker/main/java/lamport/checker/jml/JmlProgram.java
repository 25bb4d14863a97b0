package lamport.checker.jml;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JmlSource;

/**
 * Source files that can be rewritten to check their own JML as they run. docs/jml.md says when each
 * clause is checked.
 */
public final class JmlProgram {
  /**
   * The name of a generated private method. After compiling, the loader must make it public, and
   * make its class implement {@code Jml.HasInvariants}.
   */
  public static final String INVARIANTS_METHOD = "checkJmlInvariants";

  /** Rewritten sources, in which an error can be traced to its clause. */
  public static final class Rewritten {
    /** By file name. */
    public final Map<String, String> texts;

    private final ClauseCode code;
    private final Ghosts ghosts;

    private Rewritten(Map<String, String> texts, ClauseCode code, Ghosts ghosts) {
      this.ghosts = ghosts;
      this.texts = texts;
      this.code = code;
    }

    /**
     * Handles a compile error, and returns whether it lies in the code of a clause. In the plain
     * translation that is the user's mistake, and it is thrown as a {@link JmlError}. In the
     * checking translation it is a limit of ours, so the clause is marked as unchecked.
     *
     * @throws JmlError for a mistake of the user's
     */
    public boolean blame(String file, int offset, String message) {
      Clause clause = code.clauseAt(texts.getOrDefault(file, ""), offset);
      String reason = message.replace("$result", "\\result").replaceAll("\\$\\d+", "");
      if (clause != null && ghosts.usesUndeclared(clause)) {
        clause.leaveUnchecked("it uses a name whose declaration is not checked");
      } else if (clause != null && code.isPlain) {
        clause.reject(reason);
      } else if (clause != null) {
        clause.leaveUnchecked("it is well typed, but could not be turned into Java that runs");
      }
      return clause != null;
    }
  }

  private static final Pattern ACCESS = Pattern.compile("\\b(private|protected)\\b");

  private final ProgramIndex index;
  private final List<JmlSource> sources;
  private final List<Clause> clauses;
  private final ClauseOwners owners;
  private final Ghosts ghosts;
  private final Map<Clause, String> gaps;

  private JmlProgram(ProgramIndex index, List<JmlSource> sources) {
    this.index = index;
    this.sources = sources;
    clauses = sources.stream().flatMap(source -> source.clauses.stream()).toList();
    owners = new ClauseOwners(index);
    clauses.forEach(owners::add);
    new GhostRules(index, clauses).enforce();
    ghosts = new Ghosts(index, clauses);
    gaps = new UnreachedCode(index).in(sources);
    if (index.types.values().stream().noneMatch(type -> type.isProtocol)) {
      clauses.stream()
          .filter(TypeSpec::isStatic)
          .forEach(
              clause -> clause.leaveUnchecked("that needs the source of the protocol's class"));
    }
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
      sources.add(JmlSource.read(text, unit, Trees.instance(task).getSourcePositions()));
    }
    return new JmlProgram(ProgramIndex.of(task, sources), sources);
  }

  /**
   * The sources with their checks.
   *
   * @param isPlain for code that is only to be type-checked, and is as near to the JML as can be
   */
  public Rewritten rewrite(boolean isPlain) {
    // Leaving out one clause may force others out, so this repeats until nothing changes.
    while (true) {
      ghosts.dropThoseWithAnUncheckedSet();
      int unchecked = unchecked().size();
      Rewritten rewritten = rewriteOnce(new ClauseCode(index.facts, clauses, isPlain));
      if (unchecked().size() == unchecked) {
        return rewritten;
      }
    }
  }

  private Rewritten rewriteOnce(ClauseCode code) {
    InvariantMethods invariants = new InvariantMethods(code);
    owners.statements.forEach(clause -> writeStatement(clause, code));
    Collection<TypeSpec> types = index.types.values();
    types.forEach(invariants::write);
    for (MethodSpec method : index.methods.values()) {
      if (method.hasContract()) {
        new ContractMethods(method, code).write();
      }
      new MethodWrapper(method, code).wrap();
    }
    types.forEach(type -> invariants.writeCheckBetweenSteps(type, types));
    Map<String, String> texts = new LinkedHashMap<>();
    owners.openings.forEach(clause -> makePublic(clause, code));
    sources.forEach(source -> texts.put(source.name, code.edits(source).edited()));
    return new Rewritten(texts, code, ghosts);
  }

  /** Returns the clauses that the latest rewriting checks, each quoted with its line, by number. */
  public Map<Integer, String> checked() {
    Map<Integer, String> checked = new TreeMap<>();
    for (int number = 0; number < clauses.size(); number++) {
      Clause clause = clauses.get(number);
      if (clause.kind.isClaim() && clause.isChecked()) {
        checked.put(number, clause.quoted());
      }
    }
    return checked;
  }

  /** Whether objects other than the processes have invariants. */
  public boolean hasInvariantsOfParts() {
    return index.types.values().stream()
        .anyMatch(type -> !type.isProtocol && !type.clauses(ClauseKind.INVARIANT, false).isEmpty());
  }

  /** What the latest rewriting leaves out: each clause with its line and the reason. */
  public List<String> unchecked() {
    List<String> listed = new ArrayList<>();
    for (Clause clause : clauses) {
      if (!clause.isChecked()) {
        listed.add(clause.quoted() + ": " + clause.whyUnchecked());
      } else if (gaps.containsKey(clause)) {
        listed.add(clause.quoted() + ": it is not checked " + gaps.get(clause));
      }
    }
    return listed;
  }

  private void writeStatement(Clause clause, ClauseCode code) {
    if (clause.isOfLoop()) {
      List<Clause> ofLoop =
          owners.statements.stream()
              .filter(other -> other.isOfLoop() && other.about().equals(clause.about()))
              .toList();
      if (ofLoop.indexOf(clause) == 0) {
        LoopChecks.write(ofLoop, index, code);
      }
    } else if (clause.isChecked()) {
      switch (clause.kind) {
        case GHOST -> ghosts.declare(clause, code);
        case SET -> ghosts.set(clause, code);
        default ->
            StatementSite.insert(clause, StatementSite.of(clause, index).check(clause, code), code);
      }
    }
  }

  /** Lets the clauses of other classes read a field that is {@code spec_public}. */
  private static void makePublic(Clause clause, ClauseCode code) {
    JmlSource source = clause.source;
    Tree modifiers = ((VariableTree) clause.about().getLeaf()).getModifiers();
    Matcher access = ACCESS.matcher(source.text);
    if (source.isWritten(modifiers)
        && access.region(source.start(modifiers), source.end(modifiers)).find()) {
      code.edits(source).replace(access.start(), access.group().length(), "public");
    }
  }
}
