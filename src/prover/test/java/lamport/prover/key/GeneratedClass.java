package lamport.prover.key;

import java.util.ArrayList;
import java.util.List;
import lamport.prover.InputText;

/**
 * A small class that claims its value is never negative, and that may or may not keep that. It is
 * made of one choice from each of three lists.
 */
record GeneratedClass(String name, Store store, Reading reading, Extra extra) {
  /**
   * Where the value is kept. In the templates, C stands for the class and O for an object of it.
   */
  enum Store {
    FIELD("private int n;", "O.n", "true", null),
    STATIC("private static int n;", "C.n", "true", null),
    ARRAY("private int[] a = new int[1];", "O.a[0]", "a.length == 1", "int[]"),
    OPEN_ARRAY("long[] a = new long[1];", "O.a[0]", "a.length == 1", "long[]"),
    PART("private CPart a = new CPart();", "O.a.v", "true", "CPart"),
    OPEN_PART("CPart a = new CPart();", "O.a.v", "true", "CPart");

    final String declaration;
    final String value;
    final String shape;

    /** The type of the field {@code a}, if there is one. */
    final String holder;

    Store(String declaration, String value, String shape, String holder) {
      this.declaration = declaration;
      this.value = value;
      this.shape = shape;
      this.holder = holder;
    }
  }

  /** How the invariant reads it. */
  enum Reading {
    DIRECTLY("//@ invariant VALUE >= 0;"),
    BY_A_PURE_METHOD(
        """
        //@ invariant peek() >= 0;
        //@ requires SHAPE && NONNULL;
        //@ ensures \\result == VALUE;
        /*@ helper strictly_pure @*/ final long peek() { return VALUE; }""");

    final String text;

    Reading(String text) {
      this.text = text;
    }
  }

  /** One more thing that the class does. T is the holder's type, and X the value in a holder x. */
  enum Extra {
    NOTHING(""),
    SETS_ITSELF("void reset() { VALUE = 1; }"),
    SETS_BY_A_HELPER("void reset() { put(1); } private void put(int v) { VALUE = v; }"),
    SPOILS_BY_A_HELPER("void reset() { put(-1); } private void put(int v) { VALUE = v; }"),
    SPOILS_ANOTHER("static void spoil(C o) { OTHERS = -1; }"),
    SPOILS_BY_AN_ALIAS("static void spoil(C o) { T x = o.a; X = -1; }"),
    SPOILS_A_PARAMETER("static void spoil(T x) { X = -1; }"),
    LENDS_TO_A_HELPER("void reset() { put(a); } private static void put(T x) { X = 1; }"),
    HANDS_OUT("T holder() { return a; } static void spoil(T x) { X = -1; }"),
    HANDS_OUT_BY_A_HELPER(
        "T holder() { return same(a); } private static T same(T x) { return x; } static void spoil(T x) { X = -1; }"),
    ADOPTS(
        "void adopt(T x) { if (FITS && X >= 0) a = x; } static T make() { return NEW; } static void spoil(T x) { X = -1; }");

    final String text;

    Extra(String text) {
      this.text = text;
    }
  }

  static List<GeneratedClass> all() {
    List<GeneratedClass> all = new ArrayList<>();
    for (Store store : Store.values()) {
      for (Reading reading : Reading.values()) {
        for (Extra extra : Extra.values()) {
          if (store.holder != null || !extra.text.matches(".*\\b[TX]\\b.*")) {
            all.add(new GeneratedClass("G" + all.size(), store, reading, extra));
          }
        }
      }
    }
    return all;
  }

  InputText source() {
    boolean isArray = store.value.contains("[");
    String text =
        """
        final class C {
        %s
        //@ invariant SHAPE;
        %s
        //@ ensures \\result >= 0;
        long get() { return VALUE; }
        %s
        %s
        }
        final class CPart { int v; }
        """
            .formatted(
                store.declaration,
                reading.text,
                store == Store.STATIC ? "C() { n = 0; }" : "",
                extra.text)
            .replace("SHAPE", store.shape)
            .replace("NONNULL", store.holder == null ? "true" : "a != null")
            .replace("VALUE", store.value.replace("O.", "this."))
            .replace("OTHERS", store.value.replace("O.", "o."))
            .replace("FITS", isArray ? "x.length == 1" : "true")
            .replace("NEW", isArray ? "new " + store.holder.replace("[]", "[1]") : "new CPart()")
            .replaceAll("\\bX\\b", isArray ? "x[0]" : "x.v")
            .replaceAll("\\bT\\b", String.valueOf(store.holder))
            .replaceAll("\\bC(?=Part\\b|\\b)", name);
    return new InputText(name + ".java", text);
  }
}
