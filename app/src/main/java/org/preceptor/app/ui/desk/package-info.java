/**
 * What the panes of an open project share: its cases, the open one, the rater and the running jobs.
 * Panes know this package, and never each other.
 */
package org.preceptor.app.ui.desk;
