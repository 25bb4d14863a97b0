package lamport.checker.jml;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import lamport.source.Clause.ClauseKind;
import lamport.source.JmlSource;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Puts the checks at entry and exit around the body of one method or constructor. */
final class MethodWrapper {
  private final MethodSpec method;
  private final JmlSource source;
  private final SourceEdits edits;
  private final ClauseCode code;
  private final StringBuilder atEntry = new StringBuilder();
  private final StringBuilder atExit = new StringBuilder();

  MethodWrapper(MethodSpec method, ClauseCode code) {
    this.method = method;
    source = method.owner.source;
    edits = code.edits(source);
    this.code = code;
  }

  /** Inserts the checks. A method with nothing to check stays as it is. */
  void wrap() {
    BlockTree body = method.tree.getBody();
    addContracts();
    if (!method.isHelper()) {
      addInvariants();
    }
    if (method.bodyNeedsEntry) {
      atEntry.append("$jml.remember(" + ClauseCode.array(method.roots(true)) + ");");
    }
    if (body == null || (atEntry.isEmpty() && atExit.isEmpty())) {
      return;
    }
    String opening =
        "var $jml = new " + ClauseCode.CALL + "();" + atEntry + declareResult() + " try {";
    String closing =
        "} catch (java.lang.Throwable $thrown) { $jml.threw($thrown); throw $thrown; } finally {%s $jml.report(%s); }"
            .formatted(atExit, ClauseCode.literal(" after " + method.title()));
    boolean isRecord = method.owner.tree.getKind() == Tree.Kind.RECORD;
    String parameters = "(" + recordParameters() + ")";
    if (!source.isWritten(method.tree)) {
      edits.append(
          method.owner.tree,
          isRecord
              ? "public %s%s {%s}"
                  .formatted(
                      method.owner.tree.getSimpleName(),
                      parameters,
                      opening + setFields() + closing)
              : "{" + opening + closing + "}");
      return;
    }
    // A compact constructor sets the fields after its body, which is too late for the checks.
    boolean isCompact = isRecord && method.isConstructor() && isCompact(body);
    edits.insert(source.start(body), isCompact ? parameters : "");
    edits.insertFirst(startOfOwnCode(body), opening);
    keepResults(body);
    edits.insert(source.end(body) - 1, (isCompact ? setFields() : "") + closing);
  }

  private void addContracts() {
    List<MethodSpec> contracts = method.lineage.stream().filter(MethodSpec::hasContract).toList();
    if (contracts.isEmpty() && !method.bodyNeedsEntry) {
      return;
    }
    // In a postcondition, a parameter means its value at entry.
    StringBuilder arguments = new StringBuilder("($jml");
    for (String parameter : method.parameters()) {
      atEntry.append("var %s$entry = %1$s;".formatted(parameter));
      arguments.append(", ").append(parameter).append("$entry");
    }
    for (MethodSpec contract : contracts) {
      atEntry.append(ContractMethods.entryName(contract, code) + arguments + ");");
      atExit.append(ContractMethods.exitName(contract, code) + arguments);
      atExit.append(method.hasResult() ? ", $result);" : ");");
    }
    atEntry.append(
        "$jml.requireACase(" + ClauseCode.literal(" on calling " + method.title()) + ");");
  }

  private void addInvariants() {
    InvariantMethods types = new InvariantMethods(code);
    String invariants = types.calls(method.owner, ClauseKind.INVARIANT);
    if (method.isConstructor()) {
      String all = invariants + types.calls(method.owner, ClauseKind.INITIALLY);
      atExit.append(all.isEmpty() ? "" : "if ($jml.hasReturned()) {" + all + "}");
      return;
    } else if (!invariants.isEmpty() && !method.isQuestion()) {
      atEntry.append(invariants).append("$jml.endEntryInvariants();");
      atExit.append("if ($jml.metInvariants()) {" + invariants + "}");
    }
    atEntry.append(types.constraintsAtEntry(method.owner));
    atExit.append(types.calls(method.owner, ClauseKind.CONSTRAINT));
  }

  private String declareResult() {
    TypeKind kind = method.element.getReturnType().getKind();
    String zero = kind == TypeKind.BOOLEAN ? "false" : kind.isPrimitive() ? "0" : "null";
    return method.hasResult() ? method.tree.getReturnType() + " $result = " + zero + ";" : "";
  }

  private String recordParameters() {
    String all = String.join(", ", method.declaredParameters());
    return method.element.isVarArgs()
        ? all.replaceFirst("(\\[\\]|\\.\\.\\.)( \\S+)$", "...$2")
        : all;
  }

  private String setFields() {
    return method.parameters().stream()
        .map(name -> "this." + name + " = " + name + ";")
        .collect(Collectors.joining());
  }

  /** Whether a record's constructor is in the compact form, which has no parameter list. */
  private boolean isCompact(BlockTree body) {
    String header = source.text.substring(source.start(method.tree), source.start(body));
    return !header.replaceAll("(?s)/\\*.*?\\*/|//[^\\r\\n]*", "").strip().endsWith(")")
        && method.tree.getThrows().isEmpty();
  }

  /**
   * Returns the offset after the {@code this(...)} or {@code super(...)} call, before which the
   * object cannot be used. Without such a call, it is the start of the body.
   */
  private int startOfOwnCode(BlockTree body) {
    for (StatementTree statement : body.getStatements()) {
      if (source.isWritten(statement)
          && statement instanceof ExpressionStatementTree plain
          && plain.getExpression() instanceof MethodInvocationTree call
          && call.getMethodSelect().toString().matches("(?s)(.*\\.)?(this|super)")) {
        return source.end(statement);
      }
    }
    return source.start(body) + 1;
  }

  private void keepResults(BlockTree body) {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitReturn(ReturnTree exit, @Nullable Void unused) {
        if (exit.getExpression() != null) {
          edits.insert(source.start(exit) + "return".length(), " $result = ");
        }
        return null;
      }

      @Override
      public @Nullable Void visitLambdaExpression(
          LambdaExpressionTree other, @Nullable Void unused) {
        return null;
      }

      @Override
      public @Nullable Void visitClass(ClassTree other, @Nullable Void unused) {
        return null;
      }
    }.scan(body, null);
  }
}
