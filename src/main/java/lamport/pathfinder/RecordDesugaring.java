package lamport.pathfinder;

import java.util.List;
import java.util.stream.Stream;
import lamport.jpf.RecordMethods;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a record's implicit equals, hashCode and toString to call {@link RecordMethods}. */
final class RecordDesugaring {
  private static final Type OBJECT = Type.getType(Object.class);

  private RecordDesugaring() {}

  /** Any other class is returned as it is. */
  static byte[] of(byte[] code) {
    ClassReader reader = new ClassReader(code);
    if (!"java/lang/Record".equals(reader.getSuperName())) {
      return code;
    }
    ClassNode record = new ClassNode();
    reader.accept(record, 0);
    for (MethodNode method : record.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode call
            && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
          method.instructions.insert(call, replacement(call, record));
          method.instructions.remove(call);
        }
      }
    }
    addComponents(record);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    record.accept(writer);
    return writer.toByteArray();
  }

  private static InsnList replacement(InvokeDynamicInsnNode call, ClassNode record) {
    InsnList code = new InsnList();
    if (call.name.equals("toString")) {
      code.add(new LdcInsnNode(record.name.replaceAll(".*(/|\\$\\d*)", "")));
      code.add(new LdcInsnNode(call.bsmArgs[1]));
    }
    String descriptor =
        Stream.of(RecordMethods.class.getDeclaredMethods())
            .filter(method -> method.getName().equals(call.name))
            .map(Type::getMethodDescriptor)
            .findFirst()
            .orElseThrow();
    String owner = Type.getInternalName(RecordMethods.class);
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, owner, call.name, descriptor));
    return code;
  }

  @SuppressWarnings("nullness:argument") // ASM takes null for no generics and no exceptions.
  private static void addComponents(ClassNode record) {
    record.interfaces.add(Type.getInternalName(RecordMethods.Components.class));
    List<FieldNode> fields =
        record.fields.stream().filter(field -> (field.access & Opcodes.ACC_STATIC) == 0).toList();
    String descriptor = Type.getMethodDescriptor(Type.getType(Object[].class));
    MethodNode method =
        new MethodNode(Opcodes.ACC_PUBLIC, "lamportComponents", descriptor, null, null);
    record.methods.add(method);
    GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    code.push(fields.size());
    code.newArray(OBJECT);
    for (int i = 0; i < fields.size(); i++) {
      Type type = Type.getType(fields.get(i).desc);
      code.dup();
      code.push(i);
      code.loadThis();
      code.getField(Type.getObjectType(record.name), fields.get(i).name, type);
      code.valueOf(type);
      code.arrayStore(OBJECT);
    }
    code.returnValue();
    code.endMethod();
  }
}
