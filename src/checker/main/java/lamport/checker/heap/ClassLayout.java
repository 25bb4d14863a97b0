package lamport.checker.heap;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import lamport.model.LogicalClock;
import lamport.model.Network;
import lamport.problems.ProblemKind;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** How the objects of one class are read. */
final class ClassLayout {
  enum ObjectKind {
    /** Field by field. */
    FIELDS,
    ARRAY,
    /** Through a method that gives its contents, and then by its other fields. */
    CONTENTS,
    /** Field by field, and whether its list has changed behind its back. */
    SUB_LIST,
    /** A hash table: field by field if its keys hash alike in every run, else by its entries. */
    HASHED,
    /** An immutable value, or a builder, that its text describes in full. */
    TEXT,
    /** An enum constant or a class: there is only one. */
    UNIQUE,
    /** By its {@link Summaries summary}, and then by a subclass's fields. */
    SUMMARY,
    /** By its summary alone, which also tells its identity. */
    SINGLE,
    UNREADABLE
  }

  /** Holds the classes behind {@code List.of}, {@code Set.of} and {@code Map.of}. */
  static final Class<?> IMMUTABLES = List.of().getClass().getNestHost();

  private static final AtomicInteger IDS = new AtomicInteger();

  private static final ClassValue<ClassLayout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected ClassLayout computeValue(Class<?> type) {
          return new ClassLayout(type);
        }
      };

  final int id = IDS.incrementAndGet();
  final ObjectKind kind;

  /** The nearest class of the JDK that this one is or extends. */
  final Class<?> base;

  /** Every field that matters, the superclass's first. */
  final Field[] fields;

  /** The fields that are left to read once a collection's contents are known. */
  final Field[] fieldsBesideContents;

  /** The caches that a copy takes over as they are. */
  final Field[] keptCaches;

  /** The fields through which one of the library's views or wrappers reaches what backs it. */
  final Field[] backing;

  /** Whether it is a {@code Set.of} or {@code Map.of}, which every JVM orders anew. */
  final boolean isShuffled;

  /** Whether a static field reaches some object of this class. It spares the rest a lookup. */
  volatile boolean hasConstants;

  final boolean hashesByIdentity;

  /** Whether nothing that an object of this class reaches can ever change. */
  final boolean isFlatAndFinal;

  private final @Nullable MethodHandle contents;
  private final Map<Object, Integer> libraryConstants;

  private ClassLayout(Class<?> type) {
    Class<?> library = type;
    for (Class<?> up = type; up != null && !Reflect.isLibrary(library); up = up.getSuperclass()) {
      library = up;
    }
    base = library;
    kind = kindOf(type, base);
    List<Field> all = fieldsOf(type, kind);
    fields = select(all, field -> !Caches.contains(field));
    keptCaches = select(all, field -> Caches.contains(field) && Caches.isKeptInCopy(field));
    backing = select(all, field -> isCollection(type) && leadsToCollection(field));
    List<Field> settings = JdkClassFacts.settingsOf(base);
    fieldsBesideContents =
        select(all, one -> !Reflect.isLibrary(one.getDeclaringClass()) || settings.contains(one));
    isShuffled =
        type.getNestHost() == IMMUTABLES
            && !List.class.isAssignableFrom(type)
            && isCollection(type)
            && backing.length == 0;
    hashesByIdentity = Reflect.method(type, "hashCode").getDeclaringClass() == Object.class;
    isFlatAndFinal =
        kind == ObjectKind.SINGLE
            || ((kind == ObjectKind.UNIQUE
                    || kind == ObjectKind.FIELDS
                    || kind == ObjectKind.SUMMARY)
                && allFlatAndFinal(fields));
    String method = JdkClassFacts.contentsMethod(base);
    contents = method == null ? null : Reflect.own(base, method);
    boolean mayHaveConstants =
        type == base && (kind == ObjectKind.FIELDS || kind == ObjectKind.SUMMARY);
    libraryConstants = mayHaveConstants ? Singletons.constantsOf(type) : Map.of();
    if (fields.length > 0
        && base != Object.class
        && kind != ObjectKind.SUMMARY
        && JdkClassFacts.isReadable(base)) {
      Singletons.addThoseOf(base);
    }
  }

  static ClassLayout of(Object object) {
    return LAYOUTS.get(object.getClass());
  }

  /** The number of one of the constants that a JDK class keeps of itself, or else -1. */
  int constantNumber(Object object) {
    return libraryConstants.isEmpty() ? -1 : libraryConstants.getOrDefault(object, -1);
  }

  /** The compiler's link from an inner class to the object that made it. */
  static boolean isOuterLink(Field field) {
    return field.isSynthetic() && field.getName().startsWith("this$");
  }

  /** Such a link to a process does not travel: in the copy of a message it is null. */
  static boolean staysBehind(Field field, @Nullable Object value) {
    return isOuterLink(field) && (ProblemKind.isProcess(value) || value instanceof LogicalClock);
  }

  /** An array of the contents, got without calling any code of the protocol. */
  Object contents(Object collection) {
    if (contents == null) {
      throw new IllegalStateException(base + " is not read through its contents");
    }
    Object result = Reflect.invoke(contents, collection);
    if (result instanceof Long sum) {
      return new long[] {sum};
    }
    return result instanceof Set<?> entries ? entriesOf(entries) : result;
  }

  private static @Nullable Object[] entriesOf(Set<?> entries) {
    List<@Nullable Object> flat = new ArrayList<>();
    for (Object entry : entries) {
      if (entry instanceof Map.Entry<?, ?> pair) {
        flat.add(pair.getKey());
        flat.add(pair.getValue());
      }
    }
    return flat.toArray();
  }

  private static ObjectKind kindOf(Class<?> type, Class<?> base) {
    if (type.isArray()) {
      return ObjectKind.ARRAY;
    } else if (Enum.class.isAssignableFrom(type) || type == Class.class) {
      return ObjectKind.UNIQUE;
    } else if (Values.isValue(type) || type == StringBuilder.class || type == StringBuffer.class) {
      return ObjectKind.TEXT;
    } else if (SpentNetwork.class.isAssignableFrom(type)
        || (Network.class.isAssignableFrom(type) && type.getPackage() == World.class.getPackage())
        || Summarized.class.isAssignableFrom(type)
        || (type == base && Summaries.isSingle(type))) {
      return ObjectKind.SINGLE;
    } else if (Summaries.covers(base)) {
      return type == base || Summaries.isExtensible(base)
          ? ObjectKind.SUMMARY
          : ObjectKind.UNREADABLE;
    } else if (!JdkClassFacts.isReadable(base)) {
      return ObjectKind.UNREADABLE;
    } else if (JdkClassFacts.contentsMethod(base) != null) {
      return ObjectKind.CONTENTS;
    } else if (JdkClassFacts.isFailFastSubList(base)) {
      return ObjectKind.SUB_LIST;
    }
    return HashTables.isHashTable(base) ? ObjectKind.HASHED : ObjectKind.FIELDS;
  }

  private static List<Field> fieldsOf(Class<?> type, ObjectKind kind) {
    List<Field> fields = new ArrayList<>();
    if (kind == ObjectKind.TEXT || kind == ObjectKind.SINGLE || kind == ObjectKind.UNREADABLE) {
      return fields;
    }
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      if ((kind == ObjectKind.UNIQUE || kind == ObjectKind.SUMMARY) && Reflect.isLibrary(owner)) {
        break;
      }
      List<Field> own = new ArrayList<>();
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          own.add(JdkFields.opened(field));
        }
      }
      fields.addAll(0, own);
    }
    return fields;
  }

  private static Field[] select(List<Field> fields, Predicate<Field> wanted) {
    return fields.stream().filter(wanted).toArray(Field[]::new);
  }

  private static boolean leadsToCollection(Field field) {
    return Reflect.isLibrary(field.getDeclaringClass())
        && isCollection(field.getType())
        && !Caches.contains(field);
  }

  private static boolean isCollection(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }

  private static boolean allFlatAndFinal(Field[] fields) {
    for (Field field : fields) {
      Class<?> type = field.getType();
      boolean flat = type.isPrimitive() || type.isEnum() || Values.isValue(type);
      if (!flat || !Modifier.isFinal(field.getModifiers())) {
        return false;
      }
    }
    return true;
  }
}
