package lamport.engine;

/** Tries every interleaving within a scope. */
public interface Engine extends Explorer {
  String name();

  /** The limits on each default scope that must be searched in full. */
  Limits defaultLimits();
}
