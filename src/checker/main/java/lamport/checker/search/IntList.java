package lamport.checker.search;

import java.util.Arrays;

/** A growing stack of unboxed numbers. */
public final class IntList {
  private int[] items = new int[16];
  int size;

  public void push(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size + size / 2);
    }
    items[size++] = item;
  }

  int pop() {
    return items[--size];
  }

  int top() {
    return items[size - 1];
  }

  public int size() {
    return size;
  }

  public void set(int index, int item) {
    items[index] = item;
  }

  public int get(int index) {
    return items[index];
  }
}
