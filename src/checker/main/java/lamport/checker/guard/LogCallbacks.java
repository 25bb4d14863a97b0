package lamport.checker.guard;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Checks statically that the protocol's log formatters, handlers and filters change nothing.
 *
 * <p>All processes share one logger, and its settings are not part of any state. A handler that one
 * process has added may therefore run in another's step, or long after the checker has discarded
 * the process. A change that it made would escape the search.
 *
 * <p>Callbacks that pass this check are still run. A handler or filter may throw into the step, and
 * a formatter decides whether the {@code toString} of a parameter is called.
 */
final class LogCallbacks implements Opcodes {
  private static final String RECORD = "Ljava/util/logging/LogRecord;";
  private static final String FORMAT = "format(" + RECORD + ")Ljava/lang/String;";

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
  private final Map<String, String> refusals = new HashMap<>();
  private final Set<MethodInClass> printingOnly = new HashSet<>();
  private boolean any;

  private LogCallbacks(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  static LogCallbacks of(Hierarchy hierarchy) {
    LogCallbacks callbacks = new LogCallbacks(hierarchy);
    hierarchy.methods().stream().filter(callbacks::isCallback).forEach(callbacks::judge);
    hierarchy.methods().forEach(callbacks::judgeFilterReferences);
    callbacks.findPrintingOnly();
    return callbacks;
  }

  /** Whether publishing a record may run code of the protocol. */
  boolean exist() {
    return any;
  }

  /**
   * Why the method or method reference with this {@link MethodInClass#key() key} is refused, or
   * null if it is not.
   */
  @Nullable String refusalOf(String key) {
    return refusals.get(key);
  }

  /** Whether a method is a formatter's {@code format}, whose result the library only prints. */
  boolean isFormat(MethodInClass code) {
    return FORMAT.equals(code.method().name + code.method().desc) && extendsLogging(code);
  }

  /**
   * Whether a method can affect nothing but printed text. That is true of a {@code format} method
   * that only the JDK calls, since it changes nothing and the JDK swallows its exceptions. It is
   * also true of helpers that only such methods call.
   */
  boolean onlyPrints(MethodInClass code) {
    return printingOnly.contains(code);
  }

  private void findPrintingOnly() {
    if (!any) {
      return;
    }
    List<MethodInClass> all = hierarchy.methods();
    if (all.stream()
        .filter(code -> !isFormat(code))
        .flatMap(MethodInClass::calls)
        .noneMatch(call -> FORMAT.equals(call.name + call.desc))) {
      all.stream()
          .filter(code -> isFormat(code) && !refusals.containsKey(code.key()))
          .forEach(printingOnly::add);
    }
    for (int known = 0; known < printingOnly.size(); ) {
      known = printingOnly.size();
      Set<MethodInClass> helpers = calledBy(printingOnly.stream());
      helpers.removeAll(calledBy(all.stream().filter(code -> !printingOnly.contains(code))));
      helpers.removeIf(hierarchy::isDeclaredOutside);
      printingOnly.addAll(helpers);
    }
  }

  private Set<MethodInClass> calledBy(Stream<MethodInClass> callers) {
    return callers
        .flatMap(MethodInClass::calls)
        .flatMap(call -> hierarchy.targets(call).stream())
        .collect(Collectors.toCollection(HashSet::new));
  }

  private boolean isCallback(MethodInClass code) {
    return code.method().desc.contains(RECORD)
        || (!code.method().name.startsWith("<")
            && extendsLogging(code)
            && hierarchy.isDeclaredOutside(code));
  }

  private boolean extendsLogging(MethodInClass code) {
    return hierarchy.supertypes(code.type().name).stream()
        .anyMatch(name -> name.matches("java/util/logging/\\w*(Formatter|Handler|Level)"));
  }

  private void judge(MethodInClass code) {
    note(code.key(), changeIn(code, new HashSet<>()));
  }

  /** A filter such as {@code list::add} names a method that does not mention {@code LogRecord}. */
  private void judgeFilterReferences(MethodInClass code) {
    List<AbstractInsnNode> instructions = code.instructions();
    for (int index = 0; index < instructions.size(); index++) {
      if (instructions.get(index) instanceof InvokeDynamicInsnNode site
          && site.name.equals("isLoggable")) {
        MethodInsnNode call = MethodInClass.callIn(site);
        if (call != null
            && site.bsmArgs[0].toString().contains(RECORD)
            && !call.desc.contains(RECORD)) {
          note(code.key(index), changeBy(call, code.place(site), new HashSet<>()));
        }
      }
    }
  }

  private void note(String key, @Nullable String change) {
    any = true;
    if (change != null) {
      refusals.put(
          key,
          "a log formatter, handler or filter may change something ("
              + change
              + "). All processes share a logger, so such code may only build text and print it.");
    }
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
      } else if (call != null && !(onFresh && call.owner.matches(TaintPolicy.BUILDERS))) {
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
