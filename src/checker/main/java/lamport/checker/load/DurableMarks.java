package lamport.checker.load;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import lamport.io.BadInput;
import lamport.model.Durable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Refuses a {@link Durable} that a restart would ignore. */
final class DurableMarks {
  private DurableMarks() {}

  static void requireOnlyIn(Class<?> protocol, Map<String, byte[]> classes) {
    Set<String> owners = new HashSet<>();
    for (Class<?> owner = protocol; owner != null; owner = owner.getSuperclass()) {
      owners.add(Type.getInternalName(owner));
    }
    String mark = Type.getDescriptor(Durable.class);
    for (byte[] code : classes.values()) {
      if (Predicates.mentions(code, mark)) {
        ClassNode type = ClassFiles.parse(code);
        for (FieldNode field : type.fields) {
          boolean isMarked =
              field.visibleAnnotations != null
                  && field.visibleAnnotations.stream().anyMatch(one -> one.desc.equals(mark));
          if (isMarked
              && ((field.access & Opcodes.ACC_STATIC) != 0 || !owners.contains(type.name))) {
            throw new BadInput(
                "%s: @Durable is for the instance fields of %s itself, and %s.%s is none. A restart keeps all that such a field refers to"
                    .formatted(
                        String.valueOf(type.sourceFile),
                        protocol.getSimpleName(),
                        type.name.replaceFirst(".*[/$]", ""),
                        field.name));
          }
        }
      }
    }
  }
}
