/** Trains a model: picks the cases, freezes a snapshot of them, and follows the run. */
package org.preceptor.app.workflow.train;
