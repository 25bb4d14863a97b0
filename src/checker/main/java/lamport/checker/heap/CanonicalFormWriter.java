package lamport.checker.heap;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import lamport.checker.heap.Canonicalizer.Mode;
import lamport.checker.heap.ClassLayout.ObjectKind;
import lamport.checker.heap.HashTables.Mapping;
import lamport.problems.ProblemKind;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Encodes one object graph as a {@link CanonicalForm}. Objects are numbered in breadth-first order,
 * so the form preserves runtime classes, sharing, cycles and order, but no addresses. No code of
 * the protocol is called.
 */
@SuppressWarnings("ReferenceEquality") // A protocol's equals may be missing or wrong.
final class CanonicalFormWriter {
  private static final int NULL = 0;
  private static final int SEEN = 1;
  private static final int NEW = 2;
  private static final int SHARED_VALUE = 3;
  private static final int CONSTANT = 4;
  private static final int LIBRARY_CONSTANT = 5;
  private static final int OWN_THREAD = 6;

  /** Each thread reuses one writer, since a search writes millions of forms. */
  private static final ThreadLocal<@Nullable CanonicalFormWriter> IDLE = new ThreadLocal<>();

  private static final Canonicalizer NO_PROTOCOL = new Canonicalizer();

  private final FormBuffer out = new FormBuffer();

  /** The objects met so far; those from {@code written} on wait to have their contents written. */
  private final IdentityIndex objects = new IdentityIndex();

  /** For each object, its layout, and for error messages the field through which it was reached. */
  private @Nullable ClassLayout[] layouts = new ClassLayout[16];

  private @Nullable Field[] ways = new Field[16];

  private Canonicalizer forms = NO_PROTOCOL;
  private Mode mode = Mode.PROCESS;
  private boolean isBusy;
  private @Nullable List<List<Mapping>> unordered;
  private @Nullable Field way;
  private @Nullable Field sought;
  private int soughtOffset = -1;
  private int written;

  private CanonicalFormWriter() {}

  static CanonicalForm formOf(@Nullable Object root, Canonicalizer forms, Mode mode) {
    CanonicalFormWriter writer = borrow(forms, mode);
    try {
      return writer.write(root).toForm();
    } finally {
      writer.reset();
    }
  }

  static ObjectGraph graphOf(Object root, Canonicalizer forms, Mode mode) {
    CanonicalFormWriter writer = borrow(forms, mode);
    try {
      return new ObjectGraph(writer.write(root).toForm(), writer.objects.copy());
    } finally {
      writer.reset();
    }
  }

  static boolean matches(
      CanonicalForm form, @Nullable Object root, Canonicalizer forms, Mode mode) {
    CanonicalFormWriter writer = borrow(forms, mode);
    try {
      return writer.write(root).holds(form);
    } finally {
      writer.reset();
    }
  }

  /** The protocol's field that produced the byte at an offset in a process's form. */
  static @Nullable Field fieldAt(int offset, Object process, Canonicalizer forms) {
    CanonicalFormWriter writer = new CanonicalFormWriter().startFor(forms, Mode.PROCESS);
    writer.soughtOffset = offset;
    writer.write(process);
    return writer.sought;
  }

  private static CanonicalFormWriter borrow(Canonicalizer forms, Mode mode) {
    CanonicalFormWriter writer = IDLE.get();
    if (writer == null || writer.isBusy) {
      writer = new CanonicalFormWriter();
      IDLE.set(writer);
    }
    return writer.startFor(forms, mode);
  }

  private CanonicalFormWriter startFor(Canonicalizer protocol, Mode wanted) {
    forms = protocol;
    mode = wanted;
    isBusy = true;
    return this;
  }

  /** Drops every reference to the protocol, whose classes could otherwise never be unloaded. */
  private void reset() {
    for (int index = 0; index < objects.size(); index++) {
      layouts[index] = null;
      ways[index] = null;
    }
    objects.clear();
    out.clear();
    forms = NO_PROTOCOL;
    unordered = null;
    way = null;
    written = 0;
    isBusy = false;
  }

  private FormBuffer write(@Nullable Object root) {
    reference(root);
    return finish();
  }

  private FormBuffer finish() {
    for (int table = 0; ; table++) {
      for (; written < objects.size(); written++) {
        enter(ways[written]);
        contents(objects.get(written), layoutAt(written));
        requireRoom(0);
      }
      List<List<Mapping>> tables = unordered;
      if (tables == null || table == tables.size()) {
        return out;
      }
      // Tables with a varying order are written last, sorted by entry. By then other objects have
      // their numbers, so keys with equal contents differ by what else refers to them.
      List<Mapping> entries = tables.get(table);
      if (entries.size() > 1) {
        IdentityHashMap<Mapping, CanonicalForm> keys = new IdentityHashMap<>();

        entries.sort(Comparator.comparing(entry -> keys.computeIfAbsent(entry, this::sortKey)));
      }
      entries.forEach(this::entry);
    }
  }

  private CanonicalForm sortKey(Mapping entry) {
    CanonicalFormWriter branch = new CanonicalFormWriter().startFor(forms, mode);
    for (int index = 0; index < objects.size(); index++) {
      branch.number(objects.get(index), layoutAt(index));
    }
    branch.written = objects.size();
    branch.entry(entry);
    return branch.finish().toForm();
  }

  private void entry(Mapping entry) {
    reference(entry.key());
    reference(entry.value());
    // Lookups miss a key that was changed after insertion. That affects behaviour, so the hash that
    // the table stored is part of the form.
    put(Hashing.isPerObject(entry.key()) ? 0 : entry.hash());
  }

  private void reference(@Nullable Object object) {
    if (object == null) {
      put(NULL);
    } else {
      reference(object, ClassLayout.of(object));
    }
  }

  private void reference(Object object, ClassLayout layout) {
    if (layout.kind == ObjectKind.SINGLE
        || (layout.kind == ObjectKind.TEXT && Values.isShared(object))) {
      put(SHARED_VALUE);
      put(layout.id);
      text(layout.kind == ObjectKind.TEXT ? object : Summaries.of(object));
    } else if (layout.constantNumber(object) >= 0) {
      put(LIBRARY_CONSTANT);
      put(layout.id);
      put(layout.constantNumber(object));
    } else if (layout.kind == ObjectKind.UNREADABLE
        && object == Thread.currentThread()
        && mode != Mode.MESSAGE) {
      put(OWN_THREAD); // This is the owner of a lock that stays held between steps.
    } else if (object instanceof Enum<?> constant && mode != Mode.STATIC) {
      put(SHARED_VALUE);
      put(layout.id);
      put(constant.ordinal());
    } else if (layout.kind == ObjectKind.UNIQUE && mode != Mode.STATIC) {
      put(CONSTANT);
      put(forms.register(object));
    } else {
      Integer constant =
          mode == Mode.PROCESS && layout.hasConstants ? forms.constant(object) : null;
      int known = constant == null ? objects.indexOf(object) : constant;
      put(constant != null ? CONSTANT : known >= 0 ? SEEN : NEW);
      put(known >= 0 ? known : layout.id);
      if (known < 0) {
        number(object, layout);
      }
    }
  }

  private void contents(Object object, ClassLayout layout) {
    if (mode == Mode.MESSAGE && !layout.isLibrary && ProblemKind.isProcess(object)) {
      throw new Refusal(
          """
          A message holds the process that sent it%s, so the two would share memory. \
          Put the process's id, or copies of its fields, in the message."""
              .formatted(where()));
    }
    if (mode == Mode.STATIC && !Singletons.isSingleton(object, layout)) {
      put(forms.register(object));
    }
    if (layout.type != layout.base
        && object instanceof AbstractList
        && forms.counts(Internal.MOD_COUNT)) {
      put(JdkFields.getInt(object, "modCount"));
    }
    switch (layout.kind) {
      case FIELDS, UNIQUE -> fields(object, layout.fields);
      case ARRAY -> array(object);
      case TEXT -> text(object);
      case CONTENTS -> {
        array(layout.contents(object));
        boolean sizeShows = object instanceof BitSet && forms.counts(Internal.BIT_SET_SIZE);
        fields(object, sizeShows ? layout.fields : layout.fieldsBesideContents);
      }
      case SUB_LIST -> {
        put(JdkClassFacts.isStale(object) ? 1 : 0);
        fields(object, layout.fields);
      }
      case SUMMARY -> {
        text(Summaries.of(object));
        fields(object, layout.fields);
      }
      case HASHED -> hashTable(object, layout);
      case SINGLE, UNREADABLE ->
          throw new Refusal(
              "The state of a %s%s cannot be read. Keep numbers, strings, arrays, collections or your own classes there."
                  .formatted(layout.base.getName(), where()));
    }
  }

  private void hashTable(Object map, ClassLayout layout) {
    if (!HashTables.varies(map, layout)) {
      put(-1);
      fields(map, layout.fields);
      return;
    }
    List<Mapping> entries = HashTables.entries(map);
    put(entries.size());
    fields(map, layout.fieldsBesideContents);
    if (map instanceof LinkedHashMap) {
      entries.forEach(this::entry);
    } else {
      List<List<Mapping>> tables = unordered == null ? new ArrayList<>() : unordered;
      tables.add(entries);
      unordered = tables;
    }
  }

  private void fields(Object object, LaidOutField[] fields) {
    for (LaidOutField part : fields) {
      if (part.isOwn) {
        enter(part.field);
      }
      if (part.isPrimitive) {
        put(part.bits(object));
        continue;
      }
      Object value = part.get(object);
      if (value == null || (mode == Mode.MESSAGE && part.staysBehind(value))) {
        put(NULL);
      } else {
        reference(value, part.layoutOf(value));
      }
    }
  }

  private void array(Object array) {
    int size = Array.getLength(array);
    requireRoom(size);
    put(size);
    if (array instanceof Object[] objectArray) {
      elements(objectArray);
    } else if (array instanceof long[] longs) {
      for (long element : longs) {
        put(element);
      }
    } else if (array instanceof int[] ints) {
      for (int element : ints) {
        put(element);
      }
    } else if (array instanceof boolean[] flags) {
      for (boolean element : flags) {
        put(element ? 1 : 0);
      }
    } else {
      boolean real = array instanceof double[] || array instanceof float[];
      for (int i = 0; i < size; i++) {
        put(real ? Double.doubleToRawLongBits(Array.getDouble(array, i)) : Array.getLong(array, i));
      }
    }
  }

  private void elements(@Nullable Object[] array) {
    ClassLayout layout = null;
    for (Object element : array) {
      if (element == null) {
        put(NULL);
      } else {
        layout =
            layout != null && layout.type == element.getClass() ? layout : ClassLayout.of(element);
        reference(element, layout);
      }
    }
  }

  private void text(Object value) {
    if (value instanceof Integer || value instanceof Long) {
      put(((Number) value).longValue());
      return;
    }
    String text = value.toString();
    requireRoom(text.length());
    put(text.length());
    for (int i = 0; i < text.length(); i++) {
      put(text.charAt(i));
    }
  }

  private void number(Object object, ClassLayout layout) {
    int index = objects.size();
    if (index == layouts.length) {
      layouts = Arrays.copyOf(layouts, 4 * index);
      ways = Arrays.copyOf(ways, 4 * index);
    }
    objects.add(object);
    layouts[index] = layout;
    ways[index] = way;
  }

  private ClassLayout layoutAt(int index) {
    return Objects.requireNonNull(layouts[index]);
  }

  /** Notes the protocol's field to which the next bytes belong. */
  private void enter(@Nullable Field field) {
    way = field;
    if (out.length() <= soughtOffset) {
      sought = field;
    }
  }

  private void put(long value) {
    out.put(value);
  }

  private void requireRoom(int bytes) {
    if (bytes > FormBuffer.MOST_BYTES - out.length()) {
      throw new Refusal(
          "A process or a message has grown past a megabyte%s. Keep only what the protocol needs in order to decide."
              .formatted(where()));
    }
  }

  private String where() {
    return way == null ? "" : " (in the field " + Describer.nameOf(way) + ")";
  }
}
