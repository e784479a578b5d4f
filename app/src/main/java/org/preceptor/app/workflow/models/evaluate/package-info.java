/** Measures models' output against the truth, from files or from a project's own cases. */
package org.preceptor.app.workflow.models.evaluate;
