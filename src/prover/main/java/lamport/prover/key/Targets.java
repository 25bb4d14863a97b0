package lamport.prover.key;

import de.uka.ilkd.key.java.JavaInfo;
import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.java.abstraction.KeYJavaType;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.prover.source.Method;
import lamport.prover.source.Program;

/** Matches the compiler's methods with KeY's. */
final class Targets {
  /** By {@link Method#id}. */
  private final Map<String, IProgramMethod> byId = new HashMap<>();

  Targets(Program program, Services services) {
    JavaInfo info = services.getJavaInfo();
    for (String name : program.classes().keySet()) {
      KeYJavaType type = info.getKeYJavaType(name);
      info.getAllProgramMethodsLocallyDeclared(type).forEach(each -> byId.put(idOf(each), each));
      info.getConstructors(type).forEach(each -> byId.put(idOf(each), each));
    }
  }

  IProgramMethod of(Method method) {
    IProgramMethod target = byId.get(method.id());
    if (target == null) {
      throw method
          .place()
          .error("KeY has skipped " + method.signature() + "; simplify its declaration");
    }
    return target;
  }

  /**
   * Returns the method that KeY executes. For a constructor that is a copy called {@code <init>},
   * to which KeY attaches the JML of the body.
   */
  IProgramMethod executed(Method method) {
    IProgramMethod target = of(method);
    return target.isConstructor()
        ? byId.getOrDefault(method.owner() + ".<init>" + parameters(target), target)
        : target;
  }

  static String idOf(IProgramMethod method) {
    return method.getContainerType().getFullName() + "." + method.getName() + parameters(method);
  }

  static String nameOf(KeYJavaType owner, IProgramMethod method) {
    return (method.isConstructor() ? "new " : owner.getName() + ".")
        + method.getName()
        + parameters(method).replaceAll("\\w+\\.", "");
  }

  /**
   * Returns the parameter types as in Java. An array's name comes from its sort, since KeY's full
   * name for it is the JVM's.
   */
  private static String parameters(IProgramMethod method) {
    return method.getParamTypes().stream()
        .map(
            type ->
                type.getSort().name().toString().endsWith("[]")
                    ? type.getSort().name().toString()
                    : type.getFullName())
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
