package lamport.jml;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Gives each clause of a source to the class, method, field or statement that it is about. */
final class ClausePlacement {
  private static final Pattern ACCESS = Pattern.compile("\\b(private|protected)\\b");

  final JmlSource source;
  final List<StatementSpec> statements = new ArrayList<>();
  private final List<ModifiersTree> publicFields = new ArrayList<>();
  private final ProgramIndex index;
  private final List<TreePath> nodes = new ArrayList<>();

  ClausePlacement(JmlSource source, ProgramIndex index) {
    this.source = source;
    this.index = index;
    List<TreePath> all = new ArrayList<>();
    ProgramIndex.forEachNode(source, all::add);
    all.stream().filter(path -> source.isWritten(path.getLeaf())).forEach(nodes::add);
  }

  /** The offset is where the comment starts. */
  void place(Clause clause, int offset) {
    TreePath around = around(offset);
    TreePath next = next(around, offset);
    TreePath declaration = around;
    if (around.getLeaf() instanceof ModifiersTree) {
      declaration = around.getParentPath();
    } else if (index.typeAt(around) != null && next != null) {
      declaration = next;
    }
    MethodSpec method = index.methodAt(declaration);
    switch (clause.kind) {
      case INVARIANT, CONSTRAINT, INITIALLY -> placeInType(clause, around);
      case ASSERT, LOOP_INVARIANT ->
          Stream.ofNullable(StatementSpec.of(clause, offset, around, next, index))
              .forEach(statements::add);
      case SPEC_PUBLIC -> {
        if (declaration.getLeaf() instanceof VariableTree field
            && index.typeAt(declaration.getParentPath()) != null) {
          publicFields.add(field.getModifiers());
        }
      }
      case NO_CLAIM, DECLARATION, UNCHECKED_MODIFIER, UNCHECKED_OTHER -> {}
      default -> placeOnMethod(clause, method);
    }
  }

  /** Lets the clauses of other classes read the fields that are {@code spec_public}. */
  void openFields() {
    for (ModifiersTree modifiers : publicFields.stream().distinct().toList()) {
      Matcher access = ACCESS.matcher(source.text);
      if (source.isWritten(modifiers)
          && access.region(source.start(modifiers), source.end(modifiers)).find()) {
        source.replace(access.start(), access.group().length(), "public");
      }
    }
  }

  private void placeOnMethod(Clause clause, @Nullable MethodSpec method) {
    if (clause.kind == Clause.Kind.PURE && (method == null || method.isConstructor())) {
      clause.leaveUnchecked("pure is checked only on a method");
    } else if (method != null) {
      method.clauses.add(clause);
    } else if (clause.isChecked() && clause.kind != Clause.Kind.HELPER) {
      if (around(clause.offset).getLeaf() instanceof BlockTree) {
        clause.leaveUnchecked(
            "it is inside a body; only a contract right before a method is checked");
      } else {
        clause.reject("this clause must stand right before a method or a constructor");
      }
    }
  }

  private void placeInType(Clause clause, TreePath around) {
    TreePath path = around.getLeaf() instanceof ModifiersTree ? around.getParentPath() : around;
    boolean isMember = index.methodAt(path) != null || path.getLeaf() instanceof VariableTree;
    TypeSpec type = index.typeAt(isMember ? path.getParentPath() : path);
    if (type == null) {
      clause.reject("this clause must stand inside a class, among its fields and methods");
    } else if (clause.isStatic && clause.kind != Clause.Kind.INVARIANT) {
      clause.leaveUnchecked("static state cannot change, so only a static invariant is checked");
    } else {
      type.clauses.add(clause);
    }
  }

  /** The innermost node that holds an offset. */
  private TreePath around(int offset) {
    TreePath innermost = new TreePath(source.tree);
    for (TreePath path : nodes) {
      Tree node = path.getLeaf();
      innermost = source.start(node) <= offset && offset < source.end(node) ? path : innermost;
    }
    return innermost;
  }

  /** The first child of a node that comes after an offset. */
  @SuppressWarnings("ReferenceEquality") // Nodes have no other equality.
  private @Nullable TreePath next(TreePath parent, int offset) {
    return nodes.stream()
        .filter(path -> path.getParentPath().getLeaf() == parent.getLeaf())
        .filter(path -> source.start(path.getLeaf()) > offset)
        .min(Comparator.comparingInt(path -> source.start(path.getLeaf())))
        .orElse(null);
  }
}
