/** Bringing other people's files into a project, and writing its work out. */
package org.preceptor.app.workflow.exchange;
