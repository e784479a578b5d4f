/** Changing a project's procedures and rubrics, without disturbing the work done under them. */
package org.preceptor.app.workflow.project.definitions;
