/** Measures a model's output against the truth, from files and with no project. */
package org.preceptor.app.workflow.evaluate;
