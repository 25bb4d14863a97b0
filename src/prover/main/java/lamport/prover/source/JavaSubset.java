package lamport.prover.source;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import lamport.io.BadInput;
import lamport.prover.Place;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Refuses the Java that KeY cannot read or would misread, and names the way out. */
final class JavaSubset {
  private static final int MOST_ERRORS = 10;
  private static final String GENERICS = "generics; use arrays, or a class for the one type";
  private static final String SWITCH = "this form of switch; use if, or case labels with a colon";

  /**
   * The unsupported constructs, by a pattern for the name of their {@code Tree.Kind}. Names are
   * used because later JDKs have kinds that this one lacks.
   */
  private static final Map<String, String> KINDS =
      Map.of(
          "PARAMETERIZED_TYPE|TYPE_PARAMETER", GENERICS,
          "RECORD", "records; write a final class with fields",
          "ENUM", "enums; use int constants",
          "ANNOTATION_TYPE", "annotation types; move it to a file that is not proved",
          "LAMBDA_EXPRESSION|MEMBER_REFERENCE",
              "lambdas or method references; use a loop or a method",
          "SWITCH_EXPRESSION", SWITCH,
          ".*_PATTERN", "patterns; use instanceof and a cast",
          "UNION_TYPE", "a catch of several types; write one catch for each");

  private JavaSubset() {}

  static void require(List<Unit> units, ProgramMembers all) {
    Map<Place, String> errors = new LinkedHashMap<>();
    for (Unit unit : units) {
      for (ImportTree line : unit.tree().getImports()) {
        String name = line.getQualifiedIdentifier().toString();
        if (line.isStatic()) {
          errors.put(
              unit.place(line), "KeY cannot read static imports; name the class at each use");
        } else if (!ProverLibrary.knows(name)
            && all.classes.keySet().stream()
                .noneMatch(
                    type ->
                        (type + ".")
                            .startsWith(name.replace("*", "") + (name.endsWith("*") ? "" : ".")))
            && !name.equals("java.util.*")) {
          unit.blank(line);
        }
      }
      String code = unit.text().code();
      for (TreePath path : unit.paths()) {
        Tree tree = path.getLeaf();
        if (isRead(unit, path, code)) {
          unreadable(unit, path, code, all)
              .ifPresent(what -> errors.putIfAbsent(unit.place(tree), "KeY cannot read " + what));
        }
      }
    }
    all.fields.forEach(
        (field, at) -> {
          if (isAssumedNonNull(field, at)) {
            errors.putIfAbsent(
                at.place(),
                "KeY would take on trust that this static field is never null; mark it /*@ nullable @*/, or make it final and give it a new object");
          }
        });
    if (!errors.isEmpty()) {
      throw new BadInput(
          errors.entrySet().stream()
              .limit(MOST_ERRORS)
              .map(error -> error.getKey() + ": " + error.getValue())
              .collect(Collectors.joining("\n")));
    }
  }

  /**
   * Whether to check a node. It is skipped if it was blanked out or added by the compiler, or if it
   * is inside an import, a record or an enum.
   */
  private static boolean isRead(Unit unit, TreePath path, String code) {
    Tree tree = path.getLeaf();
    for (Tree outer : path) {
      if (outer instanceof ImportTree
          || (!outer.equals(tree) && outer.getKind().name().matches("RECORD|ENUM"))) {
        return false;
      }
    }
    return unit.start(tree) < Math.min(code.length(), unit.end(tree));
  }

  private static Optional<String> unreadable(
      Unit unit, TreePath path, String code, ProgramMembers all) {
    Tree tree = path.getLeaf();
    for (Map.Entry<String, String> kind : KINDS.entrySet()) {
      if (tree.getKind().name().matches(kind.getKey())) {
        return Optional.of(kind.getValue());
      }
    }
    return Optional.ofNullable(syntax(unit, path, code))
        .or(() -> Optional.ofNullable(meaning(unit, path, all)));
  }

  private static @Nullable String syntax(Unit unit, TreePath path, String code) {
    Tree tree = path.getLeaf();
    Element element = unit.element(path);
    if (tree instanceof VariableTree variable
        && variable.getType() != null
        && unit.end(variable.getType()) < 0
        && code.substring(unit.start(tree), unit.end(tree)).matches("(?s)(final\\s+)?var\\s.*")) {
      return "var; write the type";
    } else if (tree instanceof CaseTree label
        && (label.getCaseKind() == CaseTree.CaseKind.RULE || label.getExpressions().size() > 1)) {
      return SWITCH;
    } else if (tree instanceof TryTree attempt && !attempt.getResources().isEmpty()) {
      return "try with resources; use finally";
    } else if (tree instanceof LiteralTree && code.startsWith("\"\"\"", unit.start(tree))) {
      return "text blocks; use a plain string";
    } else if (tree instanceof MethodTree method
        && method.getBody() != null
        && path.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE) {
      return "default, static or private methods in an interface; move the code to a class";
    } else if (tree instanceof ClassTree && element instanceof TypeElement type) {
      if (type.getModifiers().contains(Modifier.SEALED)
          || type.getModifiers().contains(Modifier.NON_SEALED)) {
        return "sealed types; leave out sealed and permits";
      } else if (type.getNestingKind().isNested()
          && !type.getModifiers().contains(Modifier.STATIC)) {
        return "inner, local or anonymous classes; make it a static nested class";
      }
    }
    return null;
  }

  private static @Nullable String meaning(Unit unit, TreePath path, ProgramMembers all) {
    Tree tree = path.getLeaf();
    TypeMirror type = unit.trees().getTypeMirror(path);
    Element element = unit.element(path);
    boolean isTypeName =
        element instanceof TypeElement
            && path.getParentPath().getLeaf() instanceof MemberSelectTree;
    if (type == null || tree instanceof ClassTree) {
      return null;
    } else if (type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE) {
      return "floating point exactly; use long, in a smaller unit";
    } else if (type.toString()
            .matches("java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Float|Double)")
        && !isTypeName) {
      return "boxed values; use the primitive type";
    } else if (type.toString().equals("java.io.PrintStream")
        || (element != null
            && String.valueOf(element.getEnclosingElement()).equals("java.io.PrintStream"))) {
      return "output; print in a method with no contract, such as main";
    } else if (element instanceof TypeElement named && !all.classes.containsKey(named)) {
      return !named.getTypeParameters().isEmpty()
          ? GENERICS
          : ProverLibrary.knows(named.toString())
              ? null
              : named
                  + ", as it has no model of that class; do without it, or write a small class of your own";
    } else if (element instanceof ExecutableElement callee
        && callee.getKind() == ElementKind.METHOD
        && !all.methods.containsKey(callee)
        && !ProverLibrary.hasCodeOf(callee.getEnclosingElement() + "." + callee.getSimpleName())) {
      return "%s.%s, as of the JDK's methods it knows only Math.max, min and abs; write it out in a method of your own"
          .formatted(callee.getEnclosingElement().getSimpleName(), callee.getSimpleName());
    } else if (!type.getKind().isPrimitive()
        && !type.toString().equals("java.lang.String")
        && path.getParentPath() != null
        && path.getParentPath().getLeaf().getKind().name().matches("PLUS(_ASSIGNMENT)?")) {
      return "an object that is added to a string, which calls toString; leave the object out";
    }
    return null;
  }

  /**
   * Whether KeY would assume, without proof, that a static field is not null. JML makes that a
   * static invariant, and KeY does not run static initializers.
   */
  private static boolean isAssumedNonNull(VariableElement field, Declaration at) {
    Tree value = ((VariableTree) at.tree()).getInitializer();
    boolean isFresh =
        field.getConstantValue() != null
            || value instanceof NewClassTree
            || (value instanceof NewArrayTree
                && field.asType() instanceof ArrayType array
                && array.getComponentType().getKind().isPrimitive());
    return field.getModifiers().contains(Modifier.STATIC)
        && at.unit().end(at.tree()) > 0
        && !field.asType().getKind().isPrimitive()
        && !at.has("nullable")
        && !(isFresh && field.getModifiers().contains(Modifier.FINAL));
  }
}
