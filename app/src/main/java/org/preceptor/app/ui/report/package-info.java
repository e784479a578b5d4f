/** A report model's draft of the open case, and the export of the case's report. */
package org.preceptor.app.ui.report;
