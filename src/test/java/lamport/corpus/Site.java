package lamport.corpus;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A node that a mutation may change. */
record Site(Specimen specimen, Syntax syntax, TreePath path) {
  /** A mistake in these cannot break a promise, or is refused. */
  private static final Set<String> IDLE_METHODS = Set.of("toString", "hashCode", "main");

  Tree tree() {
    return path.getLeaf();
  }

  Tree parent() {
    return path.getParentPath().getLeaf();
  }

  String textOf(Tree tree) {
    return syntax.textOf(tree);
  }

  Optional<MethodTree> method() {
    return ancestors().filter(MethodTree.class::isInstance).map(MethodTree.class::cast).findFirst();
  }

  /** Outside methods there are only parameters of the protocol, which may have any value. */
  boolean canMatter() {
    return method()
            .filter(method -> !IDLE_METHODS.contains(method.getName().toString()))
            .filter(method -> !method.getParameters().toString().startsWith("GlobalState"))
            .isPresent()
        && ancestors().noneMatch(this::isPrintingOrCapacity);
  }

  private boolean isPrintingOrCapacity(Tree tree) {
    if (tree instanceof NewArrayTree array) {
      return !tree.equals(tree()) && !array.getDimensions().isEmpty();
    }
    return tree instanceof ExpressionStatementTree && textOf(tree).startsWith("System.");
  }

  private Stream<Tree> ancestors() {
    return StreamSupport.stream(path.spliterator(), false);
  }

  /** The mutant that has other text in place of this node. */
  Mutant replacedBy(Operator operator, String replacement) {
    String change = quoted(textOf(tree())) + " to " + quoted(replacement);
    return mutant(operator, change, syntax.replace(tree(), replacement));
  }

  /** The mutant whose id is the verb and this node's text. */
  Mutant changed(Operator operator, String verb, Splice... splices) {
    return mutant(operator, verb + " " + quoted(textOf(tree())), splices);
  }

  private Mutant mutant(Operator operator, String change, Splice... splices) {
    String id = specimen.name() + ":" + syntax.line(tree()) + " " + change;
    return new Mutant(id, operator, specimen, List.of(splices));
  }

  /** Of a loop, the first line is enough. */
  private static String quoted(String code) {
    return '"' + code.lines().findFirst().orElse("") + '"';
  }
}
