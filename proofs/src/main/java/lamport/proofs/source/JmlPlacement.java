package lamport.proofs.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Gives each JML clause of a file to its class or method, and refuses one that KeY would skip. */
final class JmlPlacement {
  private static final String CONTRACT = SpecCase.BEHAVIORS + "|" + SpecCase.CLAUSES + "|also";
  private static final String OF_LOOP = "loop_invariant|decreases|assignable";

  private final Unit unit;
  private final List<TreePath> paths;

  /**
   * A class's invariants and ghost fields; a method's contract and modifiers; a field's modifiers.
   */
  final Map<Tree, List<Clause>> declared = new HashMap<>();

  /** The runs of JML in each method's body. */
  final Map<Tree, List<List<Clause>>> inBody = new HashMap<>();

  private JmlPlacement(Unit unit) {
    this.unit = unit;
    this.paths = unit.paths();
  }

  static JmlPlacement of(Unit unit) {
    JmlPlacement placement = new JmlPlacement(unit);
    unit.text().joinJml().forEach(placement::place);
    return placement;
  }

  List<Clause> on(Tree declaration) {
    return declared.getOrDefault(declaration, List.of());
  }

  private void place(int next, List<Clause> run) {
    TreePath around = paths.get(0);
    Tree following = null;
    for (TreePath path : paths) {
      Tree tree = path.getLeaf();
      if (unit.start(tree) < next && next < unit.end(tree)) {
        around = path;
      } else if (following == null
          && unit.start(tree) == next
          && unit.end(tree) > next
          && tree != unit.tree()) {
        following = tree;
      }
    }
    Tree outer = around.getLeaf();
    Tree method = enclosing(around, MethodTree.class);
    if (outer instanceof ClassTree type
        && (next == unit.end(type) - 1 || isMember(following, type))) {
      betweenMembers(type, following, run, next);
    } else if (method != null && (outer instanceof BlockTree || isLoop(following))) {
      amongStatements(following, outer instanceof BlockTree, run);
      inBody.computeIfAbsent(method, unused -> new ArrayList<>()).add(run);
    } else {
      allowOnly(run, Clauses.MODIFIERS);
      Tree owner = method != null ? method : enclosing(around, VariableTree.class);
      run.forEach(clause -> add(owner != null ? owner : outer, clause));
    }
  }

  private static boolean isMember(@Nullable Tree tree, ClassTree type) {
    return tree != null && type.getMembers().contains(tree);
  }

  private void betweenMembers(ClassTree type, @Nullable Tree member, List<Clause> run, int next) {
    allowOnly(run, Clauses.MODIFIERS + "|invariant|ghost|" + CONTRACT);
    List<Clause> pending = new ArrayList<>();
    for (Clause clause : run) {
      if (clause.is("invariant|ghost") || clause.text().matches("accessible \\\\inv ?:.*")) {
        allowOnly(pending, Clauses.MODIFIERS);
        requireInstance(clause, type, pending);
        if (clause.is("invariant")) {
          makePublic(clause, pending);
        }
        add(type, clause);
        pending.clear();
      } else {
        pending.add(clause);
      }
    }
    if (pending.isEmpty()) {
      // KeY gives a comment to the member after it, and goes wrong if that is a class or is
      // missing.
      unit.text().insert(next, " static final int $" + next + " = 0; ");
    } else if (member == null || (member instanceof ClassTree && pending.size() < run.size())) {
      allowOnly(pending, "");
    } else if (!(member instanceof MethodTree)) {
      allowOnly(pending, Clauses.MODIFIERS);
    }
    pending.forEach(clause -> add(member != null ? member : type, clause));
    SpecCase.in(pending).forEach(this::prepare);
  }

  /** KeY does not run static initializers, so it would assume a static invariant and no more. */
  private static void requireInstance(Clause clause, ClassTree type, List<Clause> modifiers) {
    boolean isStatic =
        modifiers.stream().anyMatch(each -> each.is("static"))
            || (type.getKind() == Tree.Kind.INTERFACE
                && modifiers.stream().noneMatch(each -> each.is("instance")));
    if (isStatic) {
      throw clause
          .place()
          .error(
              "a static "
                  + clause.keyword()
                  + " would be taken on trust; use requires and ensures, or in an interface write 'instance' before it");
    }
  }

  /** KeY would not hold a subclass to any other invariant. */
  private void makePublic(Clause invariant, List<Clause> modifiers) {
    modifiers.stream()
        .filter(each -> each.is("public|protected|private"))
        .forEach(each -> unit.text().blank(each.offset(), each.offset() + each.text().length()));
    unit.text().insert(invariant.offset(), "public ");
  }

  private void prepare(SpecCase each) {
    if (each.isImplicitlyNormal()) {
      unit.text().insert(each.clauses().get(0).offset(), "normal_behavior ");
    }
    for (Clause clause : each.clauses()) {
      if (clause.is("diverges") && !clause.text().matches("diverges (true|false) ?;")) {
        throw clause.place().error("write 'diverges true' in a case of its own, under a requires");
      } else if (clause.is(
          each.behavior().equals("exceptional_behavior")
              ? "ensures"
              : each.behavior().equals("normal_behavior") ? "signals.*" : "")) {
        throw clause
            .place()
            .error(
                "KeY would skip %s under %s; give it a case of its own with also"
                    .formatted(clause.keyword(), each.behavior()));
      }
    }
  }

  private static void amongStatements(
      @Nullable Tree following, boolean isInBlock, List<Clause> run) {
    int loop = 0;
    while (loop < run.size() && !run.get(loop).is("loop_invariant")) {
      loop++;
    }
    allowOnly(run.subList(0, loop), isInBlock ? "assert|set|ghost|nullable|final" : "");
    allowOnly(run.subList(loop, run.size()), isLoop(following) ? OF_LOOP : "");
  }

  private static boolean isLoop(@Nullable Tree tree) {
    return tree != null && tree.getKind().name().endsWith("_LOOP");
  }

  private static void allowOnly(List<Clause> run, String keywords) {
    for (Clause clause : run) {
      if (!clause.is(keywords)) {
        throw clause
            .place()
            .error("KeY would skip " + clause.keyword() + " here; " + whereItBelongs(clause));
      }
    }
  }

  private static String whereItBelongs(Clause clause) {
    if (clause.is("loop_invariant|decreases")) {
      return "put it directly above for or while, below any label, with loop_invariant first";
    } else if (clause.is(CONTRACT)) {
      return "a contract goes directly above its method and the method's modifiers, and a loop's clauses start with loop_invariant";
    }
    return clause.is("assert|set")
        ? "put it among a method's statements; under an if or a case, add braces"
        : "put it among the members of a class";
  }

  private void add(Tree owner, Clause clause) {
    declared.computeIfAbsent(owner, unused -> new ArrayList<>()).add(clause);
  }

  private static @Nullable Tree enclosing(TreePath path, Class<? extends Tree> kind) {
    for (Tree tree : path) {
      if (kind.isInstance(tree)) {
        return tree;
      }
    }
    return null;
  }
}
