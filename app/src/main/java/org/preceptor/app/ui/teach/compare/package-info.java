/** The Compare tab, with two cases side by side, and the Cohort tab, with many stacked. */
package org.preceptor.app.ui.teach.compare;
