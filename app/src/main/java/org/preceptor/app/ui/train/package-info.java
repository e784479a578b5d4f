/**
 * The Train screen: planning a run, watching it, and the loop from its model to the next labels.
 */
package org.preceptor.app.ui.train;
