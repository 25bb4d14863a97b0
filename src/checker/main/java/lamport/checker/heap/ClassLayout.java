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
import java.util.stream.Stream;
import lamport.model.Network;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Describes how to read and copy the objects of one class. */
final class ClassLayout {
  enum ObjectKind {
    /** Read field by field. */
    FIELDS,
    ARRAY,
    /** Read through a method that returns its contents, and then by its remaining fields. */
    CONTENTS,
    /** Read field by field, together with whether its backing list has been modified since. */
    SUB_LIST,
    /**
     * A hash table. It is read field by field if its keys have the same hashes in every run, and
     * otherwise by its entries.
     */
    HASHED,
    /** A string, a boxed primitive or a string builder, which its text describes completely. */
    TEXT,
    /** An enum constant or a {@code Class}, which is never copied. */
    UNIQUE,
    /** Read by its {@link Summaries summary}, and then by the fields that a subclass adds. */
    SUMMARY,
    /** Read by its summary alone. Objects with equal summaries count as the same object. */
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
  final Class<?> type;
  final ObjectKind kind;
  final boolean isLibrary;

  /** Whether it is a record or a lambda, whose fields only its constructor can set. */
  final boolean needsConstructor;

  /** The nearest class of the JDK that this one is or extends. */
  final Class<?> base;

  /** Every field that matters, the superclass's first. */
  final LaidOutField[] fields;

  /** The fields that are left to read once a collection's contents are known. */
  final LaidOutField[] fieldsBesideContents;

  /** The {@link Caches} whose values a copy takes over. */
  final Field[] keptCaches;

  /** The fields through which a JDK view or wrapper reaches its backing collection. */
  final LaidOutField[] backing;

  /** Whether it is a {@code Set.of} or {@code Map.of}, whose order differs in each JVM. */
  final boolean isShuffled;

  /**
   * Whether a static field has ever reached an object of this class. If not, its objects need not
   * be looked up among the constants.
   */
  volatile boolean hasConstants;

  final boolean hashesByIdentity;

  /** Whether nothing that an object of this class reaches can ever change. */
  final boolean isFlatAndFinal;

  /** Whether its state consists of final fields, whose values may still change. */
  final boolean hasOnlyFinalFields;

  final Instances instances;

  /** Null unless it is a {@code HashMap}. */
  final HashTables.@Nullable NodeFields nodes;

  private final @Nullable MethodHandle contents;

  /** Null if there are none, as for most classes. */
  private final @Nullable Map<Object, Integer> libraryConstants;

  private ClassLayout(Class<?> type) {
    this.type = type;
    isLibrary = Reflect.isLibrary(type);
    needsConstructor = type.isRecord() || type.isHidden();
    Class<?> library = type;
    for (Class<?> up = type; up != null && !Reflect.isLibrary(library); up = up.getSuperclass()) {
      library = up;
    }
    base = library;
    kind = kindOf(type, base);
    instances = new Instances(type);
    nodes = kind == ObjectKind.HASHED ? HashTables.nodeFieldsOf(base) : null;
    List<Field> all = fieldsOf(type, kind);
    fields = layOut(select(all, field -> !Caches.contains(field)));
    keptCaches = select(all, field -> Caches.contains(field) && Caches.isKeptInCopy(field));
    backing = layOut(select(all, field -> isCollection(type) && leadsToCollection(field)));
    List<Field> settings = JdkClassFacts.settingsOf(base);
    fieldsBesideContents =
        layOut(
            select(
                all, one -> !Reflect.isLibrary(one.getDeclaringClass()) || settings.contains(one)));
    isShuffled =
        type.getNestHost() == IMMUTABLES
            && !List.class.isAssignableFrom(type)
            && isCollection(type)
            && backing.length == 0;
    hashesByIdentity = Reflect.method(type, "hashCode").getDeclaringClass() == Object.class;
    isFlatAndFinal =
        kind == ObjectKind.SINGLE
            || Values.isValue(type)
            || ((kind == ObjectKind.UNIQUE
                    || kind == ObjectKind.FIELDS
                    || kind == ObjectKind.SUMMARY)
                && allFlatAndFinal(fields));
    hasOnlyFinalFields =
        kind == ObjectKind.FIELDS
            && Stream.of(fields).allMatch(one -> Modifier.isFinal(one.field.getModifiers()));
    String method = JdkClassFacts.contentsMethod(base);
    contents = method == null ? null : Reflect.own(base, method);
    boolean mayHaveConstants =
        type == base && (kind == ObjectKind.FIELDS || kind == ObjectKind.SUMMARY);
    Map<Object, Integer> constants = mayHaveConstants ? Singletons.constantsOf(type) : Map.of();
    libraryConstants = constants.isEmpty() ? null : constants;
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

  /**
   * If the object is a constant of its JDK class, such as {@code BigInteger.ZERO}, this returns
   * that constant's number, and otherwise -1.
   */
  int constantNumber(Object object) {
    return libraryConstants == null ? -1 : libraryConstants.getOrDefault(object, -1);
  }

  /** The collection's contents as an array, obtained without calling any code of the protocol. */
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

  private static LaidOutField[] layOut(Field[] fields) {
    return Stream.of(fields).map(LaidOutField::new).toArray(LaidOutField[]::new);
  }

  private static boolean leadsToCollection(Field field) {
    return Reflect.isLibrary(field.getDeclaringClass())
        && isCollection(field.getType())
        && !Caches.contains(field);
  }

  private static boolean isCollection(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }

  private static boolean allFlatAndFinal(LaidOutField[] fields) {
    for (LaidOutField laidOut : fields) {
      Field field = laidOut.field;
      Class<?> type = field.getType();
      boolean flat = type.isPrimitive() || type.isEnum() || Values.isValue(type);
      if (!flat || !Modifier.isFinal(field.getModifiers())) {
        return false;
      }
    }
    return true;
  }
}
