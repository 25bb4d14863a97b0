package lamport.semantics;

/** What a requirement can see of the system between two steps. */
public interface State {
  int processes();

  Phase phase(int process);

  /** The process's own object, to read. */
  Object process(int id);
}
