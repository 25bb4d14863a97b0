package lamport.checker.guard;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The protocol's own log formatters, handlers and filters are never run. That hides nothing only if
 * they change nothing, which this class checks in their bytecode.
 */
final class LogCallbacks implements Opcodes {
  private static final String RECORD = "Ljava/util/logging/LogRecord;";

  private static final Predicate<String> LOGGING_CLASS =
      Pattern.compile("java/util/logging/\\w*(Formatter|Handler|Level)").asMatchPredicate();

  /** Library calls that change nothing but the settings of logging. */
  private static final Pattern READS_OR_PRINTS =
      Pattern.compile(
          "java/(time|math|text|sql|util/logging)/|java/io/(PrintStream|PrintWriter|StringWriter)\\."
              + "|java/lang/(String\\.(?!get(Chars|Bytes)\\(I)|System\\.(?!arraycopy)"
              + "|(Integer|Long|Double|Boolean|Character|Math|Thread|Class|IO)\\.)"
              + "|java/util/(Date|\\w*Calendar|Objects|Locale|concurrent/TimeUnit)\\."
              + "|java/lang/\\w+\\.(get\\w+|toString|name|ordinal|equals|length|printStackTrace)\\("
              + "|java/util/[\\w/]+\\.(size|isEmpty|contains\\w*|toString)\\("
              + "|java/util/(\\w*List|concurrent/atomic/\\w+)\\.get\\("
              + "|java/util/(Arrays\\.asList|List\\.of|Map\\.of)\\("
              + "|java/util/(Map|HashMap)\\.get(OrDefault)?\\(");

  private final Hierarchy hierarchy;

  private LogCallbacks(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Null if none of the protocol's callbacks may change anything. */
  static @Nullable String objectionTo(Hierarchy hierarchy) {
    LogCallbacks callbacks = new LogCallbacks(hierarchy);
    for (MethodInClass code : hierarchy.methods()) {
      String change =
          callbacks.isCallback(code)
              ? callbacks.changeIn(code, new HashSet<>())
              : callbacks.changeByFilterIn(code);
      if (change != null) {
        return "a log formatter, handler or filter may change something ("
            + change
            + "). The checker does not run such code, so it may only build text and print it.";
      }
    }
    return null;
  }

  private boolean isCallback(MethodInClass code) {
    return code.method().desc.contains(RECORD)
        || (!code.method().name.startsWith("<")
            && hierarchy.supertypes(code.type().name).stream().anyMatch(LOGGING_CLASS)
            && hierarchy.isDeclaredOutside(code));
  }

  /** A filter such as {@code list::add} names a method that does not mention {@code LogRecord}. */
  private @Nullable String changeByFilterIn(MethodInClass code) {
    for (AbstractInsnNode instruction : code.instructions()) {
      if (instruction instanceof InvokeDynamicInsnNode site
          && site.name.equals("isLoggable")
          && site.bsmArgs[0].toString().contains(RECORD)) {
        MethodInsnNode call = MethodInClass.callIn(site);
        String change = call == null ? null : changeBy(call, code.place(site), new HashSet<>());
        if (change != null) {
          return change;
        }
      }
    }
    return null;
  }

  private @Nullable String changeIn(MethodInClass code, Set<MethodInClass> seen) {
    if (!seen.add(code)) {
      return null;
    }
    Operands uses = Operands.in(code);
    for (AbstractInsnNode instruction : code.instructions()) {
      int opcode = instruction.getOpcode();
      List<Set<AbstractInsnNode>> operands = uses.of(instruction);
      boolean onFresh = !operands.isEmpty() && Operands.isFresh(operands.get(0));
      MethodInsnNode call = MethodInClass.callIn(instruction);
      String change = null;
      if (instruction instanceof FieldInsnNode field
          && (opcode == PUTFIELD || opcode == PUTSTATIC)) {
        change =
            "the field "
                + MethodInClass.nameOf(field.owner, field.name)
                + " at "
                + code.place(field);
      } else if (opcode >= IASTORE && opcode <= SASTORE && !onFresh) {
        change = "an array at " + code.place(instruction);
      } else if (call != null && !(onFresh && call.owner.matches(Operands.BUILDERS))) {
        change = changeBy(call, code.place(instruction), seen);
      }
      if (change != null) {
        return change;
      }
    }
    return null;
  }

  private @Nullable String changeBy(MethodInsnNode call, String place, Set<MethodInClass> seen) {
    Set<MethodInClass> targets = hierarchy.targets(call);
    String signature = hierarchy.librarySignature(call);
    boolean isKnown =
        signature.isEmpty()
            ? !targets.isEmpty() && call.getOpcode() != INVOKEINTERFACE
            : READS_OR_PRINTS.matcher(signature).lookingAt();
    if (!isKnown) {
      return "by " + MethodInClass.nameOf(call.owner, call.name) + " at " + place;
    }
    for (MethodInClass target : signature.isEmpty() ? targets : Set.<MethodInClass>of()) {
      String change = changeIn(target, seen);
      if (change != null) {
        return change;
      }
    }
    return null;
  }
}
