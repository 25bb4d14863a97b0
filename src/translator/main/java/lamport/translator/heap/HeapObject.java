package lamport.translator.heap;

import java.util.LinkedHashMap;
import java.util.Map;

/** An object with an address. */
public final class HeapObject implements Referent {
  private final ObjectType type;

  public final Map<String, HeapSlot> slots = new LinkedHashMap<>();

  /** When it was made, counted as for slots. */
  public final int serial;

  /** Whether its fields were copied into a collection, or it is static. Then they cannot change. */
  public boolean isFrozen;

  /** Whether it is the same object in every step: the process itself, or a static constant. */
  public boolean isPermanent;

  /** The name of an enum constant or of a static field, for display. */
  public String label = "";

  HeapObject(ObjectType type, int serial) {
    this.type = type;
    this.serial = serial;
  }

  @Override
  public ObjectType type() {
    return type;
  }

  public HeapSlot slot(String name) {
    HeapSlot slot = slots.get(name);
    if (slot == null) {
      throw new IllegalArgumentException(type + " has no field " + name);
    }
    return slot;
  }
}
