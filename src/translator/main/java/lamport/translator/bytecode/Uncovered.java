package lamport.translator.bytecode;

/** What code may do that the translation does not cover. A proof must show that it never does. */
public enum Uncovered {
  HUGE_SUM(
      "calculates with a number beyond 2^30, which may overflow",
      "Test for such a constant before you calculate."),
  CELL_OF_NO_PROCESS("uses an index that is no process's id", "Index it by ids, which start at 0."),
  OLD_NETWORK(
      "uses a Network after the call that it was passed to",
      "Use the one that this call is given."),
  SEND_TO_NOBODY(
      "sends to a process that does not exist", "Send only to ids below the number of processes."),
  SEND_TO_SELF("sends to its own process", "Skip the own process, and change its fields directly."),
  SELF_DEADLOCK("waits for a lock that it holds itself", "Release the read lock first."),
  REMOVED_ENTRY(
      "uses a map's entry after the map has gained or lost one", "Read its key and value first."),
  CHANGED_WHILE_ITERATING(
      "goes through a collection that was changed meanwhile",
      "Change it after the loop, or use removeIf."),
  NO_TOTAL_ORDER(
      "sorts by a comparison that is no total order", "Compare the stamps, and then the ids."),
  UNSORTED_LIST(
      "takes the first element of a list that is not sorted",
      "Go through all elements in a loop, or sort the list after each add."),
  IRREFLEXIVE_EQUALS(
      "compares an object whose equals says that it differs from itself", "Correct that method."),
  OWN_NOT_LAST(
      "inserts the own element ahead of another",
      "Add at the end and then sort, or use a PriorityQueue."),
  TIE("takes the first of two elements that are equal in the order", "Break ties by the ids."),
  NULL_ELEMENT("uses null as an element or a key", "Leave the entry out instead."),
  SECOND_ELEMENT("adds a second element for one process", "Remove the earlier one first."),
  REMOVES_OTHERS_HEAD(
      "removes the first element, which may be another process's",
      "Remove an element by its process's id, with removeIf.");

  final String text;
  final String wayOut;

  Uncovered(String text, String wayOut) {
    this.text = text;
    this.wayOut = wayOut;
  }
}
