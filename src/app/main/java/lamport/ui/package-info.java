/**
 * The workbench of {@code lamport ui}: a local web server whose page lets the user step through a
 * protocol, and checks the protocol again whenever its files are saved. The protocol's code runs
 * only in child JVMs, so that a stuck step can be ended.
 *
 * <p>Read {@link lamport.ui.ProtocolWorkbench} first. {@link lamport.ui.SheetWorkbench} is the
 * variant for building an execution by hand. The page's scripts are in the resource folder {@code
 * lamport/ui}.
 */
package lamport.ui;
