/**
 * Requests to check, replay or step through a protocol. Their fields are the options of the command
 * line, but other callers can set them directly, and send a request to a child JVM as JSON.
 *
 * <p>Read {@link lamport.course.request.CheckRequest} first. It loads the protocol through {@link
 * lamport.course.request.ProtocolRequest}, and returns an {@link lamport.course.request.Answer}.
 */
package lamport.course.request;
