package lamport.checker.guard;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Guards one call from a protocol into the JDK. */
final class LibraryCall implements Opcodes {
  private static final String TAKES_OBJECT = "(Ljava/lang/Object;)V";

  /** Methods that expose a collection's order, and that also work on a {@link Rearranged} view. */
  private static final Set<String> TRAVERSALS =
      Set.of("iterator", "spliterator", "stream", "forEach", "toArray", "removeIf");

  /** Methods that expose the order, but that the view does not offer. */
  private static final Set<String> OTHER_TRAVERSALS = Set.of("keys", "elements", "replaceAll");

  private static final Set<String> COLLECTION_PARAMETERS =
      Set.of("java/lang/Iterable", "java/util/Collection", "java/util/Set", "java/util/Map");

  /** Methods that wrap, fill or only query the collection that they are given. */
  private static final Pattern BLIND_TO_ORDER =
      Pattern.compile(
          ".*\\.(containsAll|removeAll|retainAll|drainTo)|java/util/Collections\\.(unmodifiable.*"
              + "|synchronized.*|checked.*|newSetFromMap|disjoint|frequency|addAll)");

  /** Calls that go to the method of the same name in {@link Substitutes}. */
  private static final Pattern SUBSTITUTED =
      Pattern.compile(
          "java/util/logging/Logger\\.(getGlobal|getAnonymousLogger)\\(\\)"
              + "|java/util/logging/(Logger|LogManager)\\.getLogger\\(Ljava/lang/String;\\)"
              + "|java/util/logging/LogManager\\.reset\\(|java/lang/System\\.setProperty\\("
              + "|java/lang/Thread\\.(currentThread|getId|threadId)\\(");

  private static final Pattern DATE_FORMAT =
      Pattern.compile("java/text/\\w*Format\\.format\\(L[\\w/]+;\\)Ljava/lang/String;");

  private final ClassNode caller;
  private final MethodNode method;
  private final MethodInsnNode call;
  private final String owner;

  LibraryCall(MethodInClass code, MethodInsnNode call, String owner) {
    caller = code.type();
    method = code.method();
    this.call = call;
    this.owner = owner;
  }

  void guard() {
    InsnList before = new InsnList();
    String signature = owner + "." + call.name + call.desc;
    Hazard hazard = LibraryPolicy.hazardOf(signature);
    if (call.name.equals("<init>")
        && owner.equals(caller.superName)
        && !LibraryPolicy.mayExtend(owner)) {
      hazard = Hazard.UNKNOWN;
    } else if (!owner.equals(call.owner)
        && TimeCalls.readsTheTime(new MethodInsnNode(INVOKESTATIC, owner, call.name, call.desc))) {
      hazard = Hazard.REAL_TIME; // It is named by a subclass, so it has not been redirected.
    }
    if (SUBSTITUTED.matcher(signature).lookingAt()) {
      String withReceiver = "(L" + owner + ";" + call.desc.substring(1);
      substitute(before, call.getOpcode() == INVOKESTATIC ? call.desc : withReceiver);
    } else if (hazard != null) {
      before.add(Instrumenter.refusal(hazard.explain(MethodInClass.nameOf(owner, call.name))));
    } else if (DATE_FORMAT.matcher(signature).matches()) {
      substitute(before, "(Ljava/text/Format;Ljava/lang/Object;)Ljava/lang/String;");
    } else if (takesAHash() && !method.name.endsWith("hashCode")) {
      boolean ofMany = call.desc.startsWith("([");
      before.add(new InsnNode(DUP));
      before.add(
          ofMany
              ? Instrumenter.hook("hashedAll", "([Ljava/lang/Object;)V")
              : Instrumenter.hook("hashed", TAKES_OBJECT));
    } else {
      guardOrders(before);
    }
    method.instructions.insertBefore(call, before);
  }

  private void substitute(InsnList before, String descriptor) {
    before.add(new LdcInsnNode(Type.getObjectType(caller.name)));
    call.setOpcode(INVOKESTATIC);
    call.owner = Type.getInternalName(Substitutes.class);
    call.desc = descriptor.replace(")", "Ljava/lang/Class;)");
  }

  private boolean takesAHash() {
    boolean ofOneObject = call.desc.matches("\\(\\[?Ljava/lang/Object;\\)I");
    return call.getOpcode() == INVOKESTATIC
        ? ofOneObject && call.name.matches("hash|hashCode|deepHashCode")
        : call.name.equals("hashCode") && call.desc.equals("()I");
  }

  /**
   * Routes the receiver and each collection argument through {@link Hooks#arranged}. To get at
   * them, the arguments are stored in spare local variables and then loaded again.
   */
  private void guardOrders(InsnList before) {
    Type[] arguments = Type.getArgumentTypes(call.desc);
    InsnList onReceiver = guardReceiver();
    if (onReceiver.size() == 0 && List.of(arguments).stream().noneMatch(this::isTraversed)) {
      return;
    }
    int[] slots = new int[arguments.length];
    for (int i = arguments.length - 1, free = method.maxLocals; i >= 0; i--) {
      slots[i] = free;
      free += arguments[i].getSize();
      before.add(new VarInsnNode(arguments[i].getOpcode(ISTORE), slots[i]));
    }
    before.add(onReceiver);
    for (int i = 0; i < arguments.length; i++) {
      before.add(new VarInsnNode(arguments[i].getOpcode(ILOAD), slots[i]));
      if (isTraversed(arguments[i])) {
        arrange(before, arguments[i].getInternalName());
      }
    }
  }

  private InsnList guardReceiver() {
    InsnList code = new InsnList();
    boolean traverses = TRAVERSALS.contains(call.name);
    if (call.getOpcode() == INVOKESTATIC || !(traverses || OTHER_TRAVERSALS.contains(call.name))) {
      return code;
    }
    for (Class<?> view : List.of(Collection.class, Iterable.class, Map.class)) {
      if (Hierarchy.isA(owner, view)) {
        if (traverses
            && call.getOpcode() != INVOKESPECIAL
            && Hierarchy.has(view.getMethods(), call.name, call.desc)) {
          call.setOpcode(INVOKEINTERFACE);
          call.owner = Type.getInternalName(view);
          call.itf = true;
          arrange(code, call.owner);
        } else {
          code.add(new InsnNode(DUP));
          code.add(Instrumenter.hook("unarranged", TAKES_OBJECT));
        }
        break;
      }
    }
    return code;
  }

  private boolean isTraversed(Type argument) {
    return argument.getSort() == Type.OBJECT
        && COLLECTION_PARAMETERS.contains(argument.getInternalName())
        && !BLIND_TO_ORDER.matcher(owner + "." + call.name).matches();
  }

  private static void arrange(InsnList code, String type) {
    code.add(Instrumenter.hook("arranged", "(Ljava/lang/Object;)Ljava/lang/Object;"));
    code.add(new TypeInsnNode(CHECKCAST, type));
  }
}
