package lamport.translator.system;

import java.util.Map;
import lamport.translator.expr.StateVariable;

/**
 * The messages that agree in all their flags, enums and literals.
 *
 * @param constants the values of those parts
 */
public record MessageKind(String name, Map<StateVariable, Long> constants, boolean isApplication) {}
