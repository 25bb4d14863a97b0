package lamport.corpus;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.DiagnosticCollector;

/** A specimen's syntax tree, and where its parts are in the text. */
final class Syntax {
  private static final Set<String> KINDS =
      Set.of("MutexProcess", "BroadcastProcess", "ProtocolProcess", "LogicalClock");
  private static final Set<String> STEPS =
      Set.of(
          "start",
          "request",
          "receive",
          "onEnter",
          "release",
          "broadcast",
          "tick",
          "onTimeout",
          "onAppSend",
          "onAppReceive");

  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final ClassTree protocol;

  Syntax(Specimen specimen) {
    JavacTask task = Javac.task(specimen, new DiagnosticCollector<>());
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    text = specimen.text();
    positions = Trees.instance(task).getSourcePositions();
    protocol =
        only(ClassTree.class, unit.getTypeDecls())
            .filter(type -> type.getSimpleName().contentEquals(specimen.name()))
            .findFirst()
            .orElseThrow();
  }

  /** Every node of the protocol's class, parents first. */
  List<TreePath> nodes() {
    List<TreePath> nodes = new ArrayList<>();
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        // The parser invents some nodes, such as an enum constant's "new". They have no end.
        if (tree != null && end(tree) > start(tree)) {
          nodes.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(TreePath.getPath(unit, protocol), null);
    return nodes;
  }

  /** The interface that makes the class a protocol of its kind. */
  ParameterizedTypeTree kind() {
    return interfaces()
        .filter(type -> KINDS.contains(textOf(type.getType())))
        .findFirst()
        .orElseThrow();
  }

  boolean implementsInterface(String name) {
    return interfaces().anyMatch(type -> textOf(type.getType()).endsWith(name));
  }

  private Stream<ParameterizedTypeTree> interfaces() {
    return only(ParameterizedTypeTree.class, protocol.getImplementsClause());
  }

  Optional<AnnotationTree> annotation(String name) {
    return protocol.getModifiers().getAnnotations().stream()
        .filter(annotation -> textOf(annotation.getAnnotationType()).equals(name))
        .map(AnnotationTree.class::cast)
        .findFirst();
  }

  List<String> promises() {
    var names = (NewArrayTree) annotation("Promises").orElseThrow().getArguments().get(0);
    return only(LiteralTree.class, names.getInitializers())
        .map(name -> (String) name.getValue())
        .toList();
  }

  List<MethodTree> methods() {
    return only(MethodTree.class, protocol.getMembers()).toList();
  }

  /** The methods that the checker calls to take a step. */
  List<MethodTree> steps() {
    return methods().stream()
        .filter(method -> method.getModifiers().getFlags().contains(Modifier.PUBLIC))
        .filter(
            method ->
                STEPS.contains(method.getName().toString())
                    || textOf(method.getModifiers()).contains("@LocalAction"))
        .toList();
  }

  MethodTree constructor() {
    return methods().stream()
        .filter(method -> method.getReturnType() == null)
        .findFirst()
        .orElseThrow();
  }

  boolean hasField(String name) {
    return only(VariableTree.class, protocol.getMembers())
        .anyMatch(field -> field.getName().contentEquals(name));
  }

  Splice replace(Tree tree, String replacement) {
    return new Splice(start(tree), end(tree), replacement);
  }

  Splice addMember(String member) {
    return Splice.insert(end(protocol) - 1, "\n  " + member + "\n");
  }

  Splice addFirstStatement(MethodTree method, String statement) {
    return Splice.insert(start(method.getBody()) + 1, " " + statement);
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  long line(Tree tree) {
    return unit.getLineMap().getLineNumber(start(tree));
  }

  String textOf(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  private static <T> Stream<T> only(Class<T> type, List<? extends Tree> trees) {
    return trees.stream().filter(type::isInstance).map(type::cast);
  }
}
