package lamport.checker.pathfinder;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.jpf.library.SubstituteMethods;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Redirects calls of some JDK methods to the {@link SubstituteMethods}. That class is not
 * rewritten, so it can still call the originals.
 */
final class Substitution {
  private static final String SUBSTITUTES = Type.getInternalName(SubstituteMethods.class);

  private static final Pattern PRIMITIVE_ARRAY = Pattern.compile("\\[[ZBCSIJFD]");
  private static final String OBJECT = Instructions.OBJECT.getDescriptor();

  /** The substitutes, by the class, name and descriptor of the method that each replaces. */
  private static final Map<String, Method> BY_CALL = byCall();

  private Substitution() {}

  static void redirect(ClassNode type) {
    if (type.name.equals(SUBSTITUTES)) {
      return;
    }
    for (var site : Instructions.in(type, MethodInsnNode.class)) {
      MethodInsnNode call = site.instruction();
      Method substitute = find(call.owner, call.name + call.desc);
      if (substitute != null) {
        call.setOpcode(Opcodes.INVOKESTATIC);
        call.owner = SUBSTITUTES;
        call.name = substitute.getName();
        call.desc = Type.getMethodDescriptor(substitute);
        call.itf = false;
      }
    }
  }

  static boolean isSubstituted(String owner, String method) {
    return find(owner, method) != null;
  }

  private static @Nullable Method find(String owner, String method) {
    String erased =
        method.contains("[") ? PRIMITIVE_ARRAY.matcher(method).replaceAll(OBJECT) : method;
    return BY_CALL.get(owner + "." + erased);
  }

  private static Map<String, Method> byCall() {
    Map<String, Method> byCall = new HashMap<>();
    for (Method method : SubstituteMethods.class.getMethods()) {
      SubstituteMethods.For replaced = method.getAnnotation(SubstituteMethods.For.class);
      if (replaced != null) {
        Type[] all = Type.getArgumentTypes(method);
        Type[] own = Arrays.copyOfRange(all, replaced.hasReceiver() ? 1 : 0, all.length);
        for (String name : replaced.value()) {
          byCall.put(name + Type.getMethodDescriptor(Type.getReturnType(method), own), method);
        }
      }
    }
    return byCall;
  }
}
