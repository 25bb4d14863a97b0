package lamport.prover.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import lamport.source.JavaTrees;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds the locations that a method reads, when an invariant calls it. */
final class MethodReads {
  private final ExecutableElement method;

  /** For {@code this} and then for each parameter, the locations whose value it may have. */
  private final List<List<AccessPath>> arguments;

  private final @Nullable MethodReads caller;
  private final InvariantReads reads;
  private final ProgramMembers all;
  private final Unit unit;
  private final List<TreePath> nodes;
  private final Set<Element> openLocals = new HashSet<>();

  private MethodReads(
      ExecutableElement method,
      List<List<AccessPath>> arguments,
      @Nullable MethodReads caller,
      InvariantReads reads,
      ProgramMembers all) {
    this.method = method;
    this.arguments = arguments;
    this.caller = caller;
    this.reads = reads;
    this.all = all;
    unit = all.of(method).unit();
    nodes = JavaTrees.below(all.of(method).path());
  }

  /**
   * Adds what a call reads to {@code reads}, and returns the locations whose value the result may
   * have.
   */
  static List<AccessPath> of(
      ExecutableElement callee,
      List<List<AccessPath>> arguments,
      @Nullable MethodReads caller,
      InvariantReads reads,
      ProgramMembers all) {
    List<List<AccessPath>> objects = arguments.stream().map(MethodReads::objectsAmong).toList();
    for (MethodReads outer = caller; outer != null; outer = outer.caller) {
      if (outer.method.equals(callee)) {
        if (!outer.arguments.equals(objects) || isObject(callee.getReturnType())) {
          throw outer.unbounded();
        }
        return List.of();
      }
    }
    List<ExecutableElement> bodies = all.implementations(callee);
    if (all.methods.containsKey(callee) && (bodies.isEmpty() || callee.isVarArgs())) {
      throw new NotOwned(
          "calls " + callee + ", of which it is not known what it reads; name the fields");
    }
    List<AccessPath> results = new ArrayList<>();
    for (ExecutableElement body : bodies) {
      MethodReads own = new MethodReads(body, objects, caller, reads, all);
      for (TreePath node : own.nodes) {
        own.valueOf(node);
        if (node.getLeaf() instanceof ReturnTree exit && exit.getExpression() != null) {
          results.addAll(own.valueOf(new TreePath(node, exit.getExpression())));
        }
      }
    }
    return results;
  }

  private static List<AccessPath> objectsAmong(List<AccessPath> values) {
    return values.stream().filter(value -> isObject(value.type())).distinct().toList();
  }

  private static boolean isObject(@Nullable TypeMirror type) {
    return type == null || !type.getKind().isPrimitive();
  }

  private List<AccessPath> valueOf(TreePath node) {
    Tree tree = node.getLeaf();
    Element element = unit.element(node);
    if (tree instanceof IdentifierTree name && name.getName().toString().matches("this|super")) {
      return arguments.get(0);
    } else if (element instanceof VariableElement variable && !(tree instanceof VariableTree)) {
      return variable.getKind().isField() ? field(node, variable) : local(variable);
    } else if (tree instanceof ArrayAccessTree access) {
      return elements(new TreePath(node, access.getExpression()));
    } else if (tree instanceof EnhancedForLoopTree loop) {
      return elements(new TreePath(node, loop.getExpression()));
    } else if (tree instanceof MethodInvocationTree call
        && element instanceof ExecutableElement callee) {
      List<List<AccessPath>> passed = new ArrayList<>();
      passed.add(ownersOf(new TreePath(node, call.getMethodSelect())));
      call.getArguments().forEach(argument -> passed.add(valueOf(new TreePath(node, argument))));
      return of(callee, passed, this, reads, all);
    } else if (makesAnObject(node)) {
      throw new NotOwned(
          "calls " + method + ", which makes an object at " + unit.place(tree) + "; do without it");
    }
    return Expressions.operandsOf(node).stream()
        .flatMap(operand -> valueOf(operand).stream())
        .toList();
  }

  /**
   * Whether a node creates an object or an array of objects. This analysis cannot track what those
   * hold.
   */
  private boolean makesAnObject(TreePath node) {
    return node.getLeaf() instanceof NewClassTree
        ? !(node.getParentPath().getLeaf() instanceof ThrowTree)
        : node.getLeaf() instanceof NewArrayTree
            && unit.trees().getTypeMirror(node) instanceof ArrayType array
            && isObject(array.getComponentType());
  }

  private List<AccessPath> ownersOf(TreePath member) {
    return member.getLeaf() instanceof MemberSelectTree select
        ? valueOf(new TreePath(member, select.getExpression()))
        : arguments.get(0);
  }

  private List<AccessPath> field(TreePath node, VariableElement field) {
    if (!all.fields.containsKey(field)) {
      return List.of(); // The length of an array, or a constant of the JDK.
    }
    List<AccessPath> owners =
        field.getModifiers().contains(Modifier.STATIC)
            ? List.of(new AccessPath(List.of(), null))
            : ownersOf(node);
    return owners.stream().map(owner -> reads.read(owner.field(field))).toList();
  }

  private List<AccessPath> elements(TreePath array) {
    return valueOf(array).stream().map(reads::element).toList();
  }

  /** Returns the locations whose value a local variable may have, at any point of the method. */
  private List<AccessPath> local(VariableElement variable) {
    if (!isObject(variable.asType())) {
      return List.of();
    } else if (!openLocals.add(variable)) {
      throw unbounded();
    }
    int parameter = method.getParameters().indexOf(variable);
    List<AccessPath> values =
        new ArrayList<>(parameter < 0 ? List.of() : arguments.get(parameter + 1));
    Expressions.assignedTo(variable, nodes, unit).forEach(value -> values.addAll(valueOf(value)));
    openLocals.remove(variable);
    return values;
  }

  private NotOwned unbounded() {
    return new NotOwned(
        "calls "
            + method
            + ", which follows references with no fixed end; keep the data in an array");
  }
}
