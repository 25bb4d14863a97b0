package lamport.checker.guard;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.semantics.runtime.TimeOfDay;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Sends a protocol's calls for the time of day to {@link TimeOfDay}. Both engines run code that is
 * rewritten so.
 */
public final class TimeCalls implements Opcodes {
  private static final String CLOCK = "Ljava/time/Clock;";
  private static final String ZONE = "Ljava/time/ZoneId;";

  /** {@link TimeOfDay} has methods of the same names. */
  private static final Pattern REPLACED =
      Pattern.compile(
          "java/(lang/System\\.(currentTimeMillis|nanoTime)|time/Clock\\.system(UTC|DefaultZone)?)\\(");

  /** Each of these has an overload that takes a clock. */
  private static final Pattern NOW = Pattern.compile("java/time/\\w+\\.now\\((" + ZONE + ")?\\)");

  private static final Pattern NEW_DATE = Pattern.compile("java/util/Date\\.<init>\\(\\)");

  private static final Pattern NEW_CALENDAR =
      Pattern.compile("java/util/(Gregorian)?Calendar\\.(getInstance|<init>)\\((L[\\w/]+;)*\\)");

  private TimeCalls() {}

  static boolean readsTheTime(MethodInsnNode call) {
    return Stream.of(REPLACED, NOW, NEW_DATE, NEW_CALENDAR).anyMatch(kind -> is(call, kind));
  }

  /** It does not follow a method reference, so those must have become calls before. */
  public static void redirect(ClassNode type) {
    type.methods.forEach(method -> redirect(type, method));
  }

  static void redirect(ClassNode type, MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      // A subclass of a calendar is refused as it is made.
      if (instruction instanceof MethodInsnNode call
          && !(is(call, NEW_CALENDAR)
              && call.name.equals("<init>")
              && call.owner.equals(type.superName))) {
        redirect(call, method.instructions);
      }
    }
  }

  private static void redirect(MethodInsnNode call, InsnList code) {
    if (is(call, REPLACED)) {
      call.owner = Type.getInternalName(TimeOfDay.class);
    } else if (is(call, NOW)) {
      boolean hasZone = call.desc.contains(ZONE);
      code.insertBefore(
          call,
          hasZone
              ? ours("system", "(" + ZONE + ")" + CLOCK)
              : ours("systemDefaultZone", "()" + CLOCK));
      call.desc = "(" + CLOCK + call.desc.substring(call.desc.indexOf(')'));
    } else if (is(call, NEW_DATE)) {
      code.insertBefore(call, ours("currentTimeMillis", "()J"));
      call.desc = "(J)V";
    } else if (is(call, NEW_CALENDAR)) {
      // The new calendar is on top of the stack, also after a constructor.
      code.insert(call, ours("setToNow", "(Ljava/util/Calendar;)V"));
      code.insert(call, new InsnNode(DUP));
    }
  }

  private static boolean is(MethodInsnNode call, Pattern kind) {
    return call.owner.startsWith("java/")
        && kind.matcher(call.owner + "." + call.name + call.desc).lookingAt();
  }

  private static MethodInsnNode ours(String name, String descriptor) {
    return new MethodInsnNode(
        INVOKESTATIC, Type.getInternalName(TimeOfDay.class), name, descriptor);
  }
}
