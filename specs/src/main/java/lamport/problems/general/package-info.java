/**
 * Any protocol, such as an election or a snapshot. {@link lamport.problems.general.GeneralProtocol}
 * makes an action of each method with {@code @LocalAction}, and the user states the properties.
 */
package lamport.problems.general;
