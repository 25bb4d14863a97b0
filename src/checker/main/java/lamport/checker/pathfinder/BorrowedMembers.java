package lamport.checker.pathfinder;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Supplies members that JPF's model of a JDK class lacks, and that are plain Java in the real JDK.
 * Their code is copied into a companion class as static methods, with the receiver as the first
 * parameter, and calls are redirected there.
 */
final class BorrowedMembers {
  private static final String SUFFIX = "$$Borrowed";

  /** Matched against the start of a field's name, or of a method's name and descriptor. */
  private static final Map<String, Pattern> BY_CLASS =
      Map.of(
          "java/lang/String",
          Pattern.compile(
              "(isBlank|strip(Leading|Trailing|Indent)?|indexOfNonWhitespace|lines|transform|indent"
                  + "|lastIndexOfNonWhitespace|outdent|translateEscapes|value(OfCodePoint)?"
                  + "|checkOffset|checkBoundsBeginEnd|join)\\(|lambda\\$|(lastI|i)ndexOf\\(\\[B"),
          "java/lang/Class",
          Pattern.compile("(isEnum|componentType|arrayType|getTypeName)\\("),
          "jdk/internal/misc/Unsafe",
          Pattern.compile(
              "(getAnd(Add|Set|Bitwise\\w+)|weakCompareAndSet)(Int|Long|Reference)\\w*\\("
                  + "|(get|put)(Int|Long|Reference)(Acquire|Release|Opaque)\\(|storeStoreFence"),
          "jdk/internal/access/SharedSecrets",
          Pattern.compile("([gs]etJ|j)avaUtilCollectionAccess"));

  private BorrowedMembers() {}

  static List<String> lenders() {
    return List.copyOf(BY_CLASS.keySet());
  }

  /** Moves the borrowed members into a new class. This modifies the given class node. */
  static ClassNode companionOf(ClassNode lender) {
    ClassNode companion = Instructions.companionOf(lender, SUFFIX);
    lender.fields.stream()
        .filter(field -> isBorrowed(lender.name, field.name))
        .forEach(companion.fields::add);
    for (MethodNode method : lender.methods) {
      if (isBorrowed(lender.name, method.name + method.desc)) {
        if ((method.access & Opcodes.ACC_STATIC) == 0) {
          method.desc = withReceiver(lender.name, method.desc);
        }
        method.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        companion.methods.add(method);
      }
    }
    return companion;
  }

  static void redirect(ClassNode type) {
    for (var site : Instructions.in(type, MethodInsnNode.class)) {
      MethodInsnNode call = site.instruction();
      if (isBorrowed(call.owner, call.name + call.desc)) {
        if (call.getOpcode() != Opcodes.INVOKESTATIC) {
          call.desc = withReceiver(call.owner, call.desc);
        }
        call.setOpcode(Opcodes.INVOKESTATIC);
        call.owner += SUFFIX;
      }
    }
    for (var site : Instructions.in(type, FieldInsnNode.class)) {
      if (isBorrowed(site.instruction().owner, site.instruction().name)) {
        site.instruction().owner += SUFFIX;
      }
    }
  }

  static boolean isBorrowed(String owner, String member) {
    Pattern borrowed = BY_CLASS.get(owner);
    return borrowed != null && borrowed.matcher(member).lookingAt();
  }

  private static String withReceiver(String owner, String descriptor) {
    return "(" + Type.getObjectType(owner).getDescriptor() + descriptor.substring(1);
  }
}
