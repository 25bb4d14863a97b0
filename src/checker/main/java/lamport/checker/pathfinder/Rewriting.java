package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.checker.guard.TimeCalls;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * Rewrites a class so that it avoids what JPF runs wrongly or not at all. It is applied to the
 * tool's classes, the user's and the JDK's.
 */
final class Rewriting {
  private Rewriting() {}

  static ClassNode parse(byte[] code) {
    ClassNode type = new ClassNode();
    new ClassReader(code).accept(type, ClassReader.SKIP_FRAMES);
    return type;
  }

  /** Returns the rewritten class and the classes of its lambdas, by their entry names in a jar. */
  static Map<String, byte[]> of(ClassNode type) {
    RecordDesugaring.rewrite(type);
    ConcatDesugaring.rewrite(type);
    List<ClassNode> all = new ArrayList<>(LambdaDesugaring.rewrite(type));
    all.add(type);
    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode one : all) {
      if (!one.name.matches("(java|jdk|sun|lamport/(model|semantics|jpf))/.*")) {
        TimeCalls.redirect(one);
      }
      VarHandleDesugaring.rewrite(one);
      Substitution.redirect(one);
      BorrowedMembers.redirect(one);
      // For a later class file version, ASM would compute the stack size from the stack map frames,
      // which have been dropped.
      one.version = Opcodes.V1_6;
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      one.accept(new ClassRemapper(writer, StandIns.RENAMING));
      files.put(StandIns.RENAMING.mapType(one.name) + ".class", writer.toByteArray());
    }
    return files;
  }
}
