package lamport.prover.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.prover.Place;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.SpecCase;

/**
 * Where a class, a field or a method is declared, with its JML.
 *
 * @param inBody for a method, the clauses about its parameters and its statements
 */
record Declaration(Unit unit, TreePath path, List<Clause> clauses, List<Clause> inBody) {
  static Declaration of(Unit unit, TreePath path) {
    List<Clause> own = new ArrayList<>();
    List<Clause> inBody = new ArrayList<>();
    for (Clause clause : unit.jml().clauses) {
      if (clause.about().getLeaf().equals(path.getLeaf())) {
        own.add(clause);
      } else if (path.getLeaf() instanceof MethodTree && clause.isWithin(path.getLeaf())) {
        inBody.add(clause);
      }
    }
    return new Declaration(unit, path, own, inBody);
  }

  Tree tree() {
    return path.getLeaf();
  }

  /** Returns the field declarations and the initializer blocks of a class. */
  static List<TreePath> initializersOf(TreePath type) {
    return ((ClassTree) type.getLeaf())
        .getMembers().stream()
            .filter(member -> member instanceof VariableTree || member instanceof BlockTree)
            .map(member -> new TreePath(type, member))
            .toList();
  }

  List<SpecCase> cases() {
    return SpecCase.in(clauses);
  }

  Place place() {
    return unit.place(tree());
  }

  Stream<Clause> all() {
    return Stream.concat(clauses.stream(), inBody.stream());
  }

  boolean has(ClauseKind... kinds) {
    return all().anyMatch(clause -> clause.is(kinds));
  }

  boolean has(String keyword) {
    return clauses.stream().anyMatch(clause -> clause.keyword.equals(keyword));
  }
}
