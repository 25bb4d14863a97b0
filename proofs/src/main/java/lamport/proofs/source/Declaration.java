package lamport.proofs.source;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.stream.Stream;
import lamport.proofs.Place;

/** Where a class, a field or a method is declared, with its JML. */
record Declaration(Unit unit, TreePath path, List<Clause> clauses, List<List<Clause>> inBody) {
  Tree tree() {
    return path.getLeaf();
  }

  Place place() {
    return unit.place(tree());
  }

  Stream<Clause> all(String keywords) {
    return Stream.concat(clauses.stream(), inBody.stream().flatMap(List::stream))
        .filter(clause -> clause.is(keywords));
  }
}
