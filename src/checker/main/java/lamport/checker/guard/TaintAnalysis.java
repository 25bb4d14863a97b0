package lamport.checker.guard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lamport.checker.guard.TaintPolicy.TaintEffect;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Follows one tainted value, such as the time of day, through a method and into the protocol's
 * methods that it is passed to. Any use that no rule allows is a leak.
 *
 * <p>The analysis is flow-insensitive: it taints the instruction that created a value. A builder or
 * an array that receives a tainted value is therefore tainted at all its uses, through every alias.
 */
final class TaintAnalysis implements Opcodes {
  /**
   * Where a value goes.
   *
   * @param leak the first use that is not printing, such as "a branch at Mine.java:12"
   * @param returned whether the method's result is tainted
   */
  record Flow(@Nullable String leak, boolean returned) {}

  private record Invocation(MethodInClass target, BitSet taintedParameters) {}

  private final Hierarchy hierarchy;
  private final Map<MethodInClass, Operands> operands = new HashMap<>();
  private final Map<Invocation, Flow> summaries = new HashMap<>();

  TaintAnalysis(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Follows the result of a call, the object that a constructor initializes, or a new lambda. */
  Flow ofResult(MethodInClass code, AbstractInsnNode source) {
    Propagation propagation = new Propagation(code);
    if (source instanceof MethodInsnNode call && call.name.equals("<init>")) {
      propagation.fill(call, "a subclass");
    } else if (source instanceof InvokeDynamicInsnNode lambda) {
      propagation.taintLambda(lambda);
    } else {
      propagation.tainted.add(source);
    }
    return propagation.run();
  }

  private Flow summaryOf(Invocation invocation) {
    Flow known = summaries.get(invocation);
    if (known != null) {
      return known;
    }
    MethodInClass target = invocation.target;
    String name = MethodInClass.nameOf(target.type().name, target.method().name);
    summaries.put(invocation, new Flow("the recursive method " + name, false));
    Propagation propagation = new Propagation(target);
    invocation.taintedParameters.stream()
        .forEach(i -> propagation.tainted.add(propagation.uses.parameter(i)));
    Flow flow = propagation.run();
    summaries.put(invocation, flow);
    return flow;
  }

  /** All string constants of the protocol, from which a computed format string could be built. */
  private List<String> textConstants() {
    List<Object> constants = new ArrayList<>();
    hierarchy.instructions(LdcInsnNode.class).forEach(load -> constants.add(load.cst));
    hierarchy
        .instructions(InvokeDynamicInsnNode.class)
        .forEach(site -> constants.addAll(List.of(site.bsmArgs)));
    if (hierarchy.instructions(IntInsnNode.class).anyMatch(push -> push.operand == '%')) {
      constants.add("%");
    }
    return constants.stream().filter(String.class::isInstance).map(Object::toString).toList();
  }

  /** Whether some catch clause could take this JDK exception, also from a static initializer. */
  private boolean mayBeCaught(String exception) {
    return hierarchy.methods().stream()
        .flatMap(code -> code.method().tryCatchBlocks.stream())
        .filter(clause -> !isOfJml(clause))
        .anyMatch(
            clause ->
                clause.type != null
                    && (Hierarchy.isA(exception, clause.type)
                        || Hierarchy.isA("java/lang/ExceptionInInitializerError", clause.type)));
  }

  /**
   * Whether a catch clause was generated for JML. Those only record the exception and rethrow it.
   */
  private static boolean isOfJml(TryCatchBlockNode clause) {
    for (AbstractInsnNode at = clause.handler; at != null; at = at.getNext()) {
      if (at instanceof MethodInsnNode call) {
        return call.owner.startsWith("lamport/semantics/runtime/") && call.name.equals("threw");
      } else if (at.getOpcode() > ASTORE) {
        return false; // It does more than move variables.
      }
    }
    return false;
  }

  private boolean makesTimesOfNumbers() {
    Stream<String> signatures = hierarchy.calls().map(hierarchy::librarySignature);
    return signatures.anyMatch(TaintPolicy.MAKES_TIME_OF_NUMBER);
  }

  private boolean mayBeALambda(MethodInsnNode call) {
    return call.getOpcode() == INVOKEINTERFACE
        && hierarchy
            .instructions(InvokeDynamicInsnNode.class)
            .anyMatch(site -> site.name.equals(call.name));
  }

  /** The taint within one method. */
  private final class Propagation {
    final Set<AbstractInsnNode> tainted = new HashSet<>();
    final Operands uses;

    private final MethodInClass code;
    private @Nullable String leak;
    private boolean returned;

    Propagation(MethodInClass code) {
      this.code = code;
      uses = operands.computeIfAbsent(code, Operands::in);
    }

    Flow run() {
      for (int known = 0; known < tainted.size() && leak == null; ) {
        known = tainted.size();
        for (AbstractInsnNode instruction : code.instructions()) {
          BitSet which = new BitSet();
          List<Set<AbstractInsnNode>> all = uses.of(instruction);
          for (int i = 0; i < all.size(); i++) {
            which.set(i, !Collections.disjoint(all.get(i), tainted));
          }
          if (!which.isEmpty()) {
            use(instruction, which);
          }
        }
      }
      return new Flow(leak, returned);
    }

    /**
     * Taints the receiver of a call. That is safe only for an object created in this method, since
     * all its aliases are known. Otherwise it is reported as a leak.
     */
    void fill(AbstractInsnNode instruction, String otherwise) {
      List<Set<AbstractInsnNode>> all = uses.of(instruction);
      if (!all.isEmpty() && Operands.isFresh(all.get(0))) {
        tainted.addAll(all.get(0));
      } else {
        leak(instruction, otherwise);
      }
    }

    /**
     * Taints a lambda. It must implement a JDK interface, because one of the protocol's could have
     * default methods that use the lambda's result.
     */
    void taintLambda(InvokeDynamicInsnNode site) {
      if (site.desc.matches(".*\\)Ljava/(util/function/\\w+|lang/Runnable);")) {
        tainted.add(site);
      } else {
        leak(site, "a lambda");
      }
    }

    private void use(AbstractInsnNode instruction, BitSet which) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof MethodInsnNode call) {
        call(call, which);
      } else if (instruction instanceof InvokeDynamicInsnNode site) {
        capture(site, which);
      } else if (instruction instanceof FieldInsnNode field) {
        leak(field, "the field " + MethodInClass.nameOf(field.owner, field.name));
      } else if (opcode >= IRETURN && opcode <= ARETURN) {
        returned = true;
      } else if (opcode >= IFEQ && opcode <= LOOKUPSWITCH) {
        leak(instruction, "a branch");
      } else if (opcode >= IASTORE && opcode <= SASTORE) {
        if (opcode != AASTORE || which.get(1)) {
          leak(instruction, "an array");
        } else if (which.get(2)) {
          fill(instruction, "an array");
        }
      } else if (isTotal(opcode) || (isPartial(opcode) && !which.get(1))) {
        tainted.add(instruction);
      } else if (opcode != ARRAYLENGTH
          && opcode != IFNULL
          && opcode != IFNONNULL
          && opcode != ATHROW) {
        // Whether a tainted value is null, and how long a tainted array is, are the same in every
        // run. An exception is judged where it is created, not where it is thrown.
        leak(instruction, "an operation that could throw or decide");
      }
    }

    private void call(MethodInsnNode call, BitSet which) {
      String signature = hierarchy.librarySignature(call);
      String name = MethodInClass.nameOf(call.owner, call.name);
      if (call.owner.equals("lamport/model/Network")) {
        leak(call, "a message");
      } else if (TaintPolicy.TAKES_A_FORMAT.test(signature) && formatMayThrow(call, which)) {
        leak(call, "a format that could throw for some values");
      } else if (TaintPolicy.CAN_OVERFLOW.test(signature) && makesTimesOfNumbers()) {
        leak(call, "an overflow in " + name);
      } else if (isPrepend(call, signature) && !which.get(1)) {
        fillUnless(isOnly(which, 0), call);
      } else if (signature.startsWith("java/lang/System.arraycopy") && isOnly(which, 2)) {
        return; // The destination array is tainted already.
      } else {
        apply(TaintPolicy.effectOf(signature), call, which);
      }
    }

    private void apply(TaintEffect effect, MethodInsnNode call, BitSet which) {
      boolean onlyFirst = isOnly(which, 0);
      switch (effect) {
        case SINK -> {}
        case DERIVES -> tainted.add(call);
        case FILLS -> fillUnless(onlyFirst, call);
        case FILLS_EXCEPTION -> {
          if (mayBeCaught(call.owner)) {
            leak(call, "an exception that could be caught");
          }
          fillUnless(onlyFirst, call);
        }
        case DERIVES_FROM_FIRST -> {
          if (!onlyFirst) {
            leakInto(call, call);
          }
          tainted.add(call);
        }
        case RUNS -> {
          if (!isOnly(which, uses.of(call).size() - 1)) {
            leakInto(call, call);
          }
        }
        case UNKNOWN -> {
          if (enter(call, call, which)) {
            tainted.add(call);
          }
        }
      }
    }

    private void fillUnless(boolean onlyReceiverIsTainted, MethodInsnNode call) {
      if (!onlyReceiverIsTainted) {
        String type = call.owner.substring(call.owner.lastIndexOf('/') + 1);
        fill(call, "a " + type + " made elsewhere");
      }
    }

    private void capture(InvokeDynamicInsnNode site, BitSet which) {
      MethodInsnNode body = MethodInClass.callIn(site);
      if (site.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
        tainted.add(site);
      } else if (body == null || body.name.equals("<init>")) {
        leak(site, "a lambda or a switch");
      } else {
        enter(site, body, which);
        taintLambda(site);
      }
    }

    /**
     * Follows arguments into the protocol's own methods, and returns whether the result is tainted.
     */
    private boolean enter(AbstractInsnNode site, MethodInsnNode call, BitSet which) {
      Set<MethodInClass> targets = hierarchy.targets(call);
      if (targets.isEmpty()
          || (call.getOpcode() != INVOKESTATIC && which.get(0))
          || mayBeALambda(call)
          || targets.stream().anyMatch(hierarchy::isDeclaredOutside)) {
        leakInto(site, call);
        return false;
      }
      boolean comesBack = false;
      for (MethodInClass target : targets) {
        if (target.method().instructions.size() > 0) {
          Flow flow = summaryOf(new Invocation(target, which));
          leak = leak == null ? flow.leak : leak;
          comesBack |= flow.returned;
        }
      }
      return comesBack;
    }

    /**
     * Whether formatting may throw for some tainted values but not for others. That can happen if
     * an argument goes to {@code %c}, or if tainted text completes an unfinished specifier.
     */
    private boolean formatMayThrow(MethodInsnNode call, BitSet which) {
      int format = uses.of(call).size() - 2;
      List<String> pieces = new ArrayList<>();
      for (AbstractInsnNode definition : uses.of(call).get(format)) {
        pieces.addAll(
            definition instanceof LdcInsnNode ldc ? List.of(ldc.cst.toString()) : textConstants());
      }
      return !pieces.stream().allMatch(TaintPolicy::isPlainFormat)
          && (which.get(format) || pieces.stream().anyMatch(TaintPolicy.MAY_FORMAT_A_CHARACTER));
    }

    /**
     * Whether the call inserts at offset 0. Any other offset could lie past the end of tainted
     * text.
     */
    private boolean isPrepend(MethodInsnNode call, String signature) {
      return signature.matches("java/lang/StringBu(ilder|ffer)\\.insert\\(I(L[\\w/]+;|[CIJD])\\).*")
          && uses.of(call).get(1).stream().allMatch(offset -> offset.getOpcode() == ICONST_0);
    }

    private void leakInto(AbstractInsnNode site, MethodInsnNode call) {
      leak(
          site,
          MethodInClass.nameOf(call.owner, call.name) + ", which could keep it or throw for it,");
    }

    private void leak(AbstractInsnNode instruction, String what) {
      leak = leak == null ? what + " at " + code.place(instruction) : leak;
    }
  }

  private static boolean isOnly(BitSet which, int operand) {
    return which.get(operand) && which.cardinality() == 1;
  }

  /**
   * Whether it is arithmetic that never throws. A cast to {@code char} is excluded, because the
   * result could be a '%' in a format string.
   */
  private static boolean isTotal(int opcode) {
    return opcode >= IADD && opcode <= DCMPG && opcode != I2C && !isPartial(opcode);
  }

  /** These throw for some values of their second operand. */
  private static boolean isPartial(int opcode) {
    return opcode == IDIV || opcode == LDIV || opcode == IREM || opcode == LREM || opcode == AALOAD;
  }
}
