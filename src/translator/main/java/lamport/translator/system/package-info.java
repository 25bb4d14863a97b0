/**
 * A mutex class as a transition system, for any number of processes.
 *
 * <pre>{@code
 * MutexSystem system = Translator.translate("Mine", classFiles);
 * }</pre>
 *
 * <p>Each step is given by expressions: when it is enabled, what each variable is afterwards, and
 * what it sends to whom. Read {@link lamport.translator.system.Translator} first.
 */
package lamport.translator.system;
