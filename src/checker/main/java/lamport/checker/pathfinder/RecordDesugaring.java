package lamport.checker.pathfinder;

import static lamport.checker.pathfinder.Instructions.OBJECT;

import java.lang.runtime.ObjectMethods;
import java.util.List;
import java.util.stream.Stream;
import lamport.jpf.RecordMethods;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Rewrites a record's implicit equals, hashCode and toString to call {@link RecordMethods}. */
final class RecordDesugaring {
  private RecordDesugaring() {}

  static void rewrite(ClassNode record) {
    if (!"java/lang/Record".equals(record.superName)) {
      return;
    }
    for (var site : Instructions.linkedBy(ObjectMethods.class, record)) {

      site.replace(code -> writeCall(code, site.instruction(), record));
    }
    addComponents(record);
  }

  private static void writeCall(
      GeneratorAdapter code, InvokeDynamicInsnNode call, ClassNode record) {
    if (call.name.equals("toString")) {
      code.push(record.name.replaceAll(".*(/|\\$\\d*)", ""));
      code.push((String) call.bsmArgs[1]);
    }
    code.invokeStatic(
        Type.getType(RecordMethods.class),
        Stream.of(RecordMethods.class.getDeclaredMethods())
            .filter(method -> method.getName().equals(call.name))
            .map(Method::getMethod)
            .findFirst()
            .orElseThrow());
  }

  private static void addComponents(ClassNode record) {
    record.interfaces.add(Type.getInternalName(RecordMethods.Components.class));
    List<FieldNode> fields =
        record.fields.stream().filter(field -> (field.access & Opcodes.ACC_STATIC) == 0).toList();
    String descriptor = Type.getMethodDescriptor(Type.getType(Object[].class));
    GeneratorAdapter code =
        Instructions.addMethod(record, Opcodes.ACC_PUBLIC, "lamportComponents", descriptor);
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
  }
}
