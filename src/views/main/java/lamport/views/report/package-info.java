/** One data model of a result, and its renderings as text and as JSON. */
package lamport.views.report;
