package lamport.io;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A listener that keeps the notes, for whoever shows them later. */
public class Notes implements Listener {
  private final List<String> notes = new CopyOnWriteArrayList<>();

  @Override
  public void note(String text) {
    notes.add(Text.plain(text));
  }

  public List<String> all() {
    return List.copyOf(notes);
  }
}
