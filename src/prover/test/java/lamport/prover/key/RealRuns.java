package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Calls a compiled class at random, as code that may use all of it that is not private. */
final class RealRuns {
  private static final int RUNS = 200;
  private static final int CALLS = 12;

  private RealRuns() {}

  /** The classes whose {@code get()} returns a negative number in some run. */
  static Set<GeneratedClass> broken(List<GeneratedClass> classes, Path folder) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
    for (GeneratedClass each : classes) {
      arguments.add(
          Files.writeString(folder.resolve(each.source().name()), each.source().text()).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    Set<GeneratedClass> broken = new HashSet<>();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (GeneratedClass each : classes) {
        Random random = new Random(1978);
        for (int run = 0; run < RUNS && !broken.contains(each); run++) {
          if (breaks(loader.loadClass(each.name()), random)) {
            broken.add(each);
          }
        }
      }
    }
    return broken;
  }

  private static boolean breaks(Class<?> type, Random random) throws ReflectiveOperationException {
    Object object = accessible(type.getDeclaredConstructor()).newInstance();
    List<Object> known = new ArrayList<>(List.of(object));
    List<Method> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(method -> !Modifier.isPrivate(method.getModifiers()))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    for (int call = 0; call < CALLS; call++) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isPrivate(field.getModifiers())) {
          known.add(accessible(field).get(object));
        }
      }
      Collections.shuffle(known, random);
      Method method = methods.get(random.nextInt(methods.size()));
      Object[] arguments =
          Stream.of(method.getParameterTypes())
              .flatMap(wanted -> known.stream().filter(wanted::isInstance).limit(1))
              .toArray();
      if (arguments.length == method.getParameterCount()) {
        Object result = accessible(method).invoke(object, arguments);
        if (method.getName().equals("get") && (long) result < 0) {
          return true;
        }
        known.add(result);
      }
    }
    return false;
  }

  private static <T extends AccessibleObject> T accessible(T member) {
    member.setAccessible(true);
    return member;
  }
}
