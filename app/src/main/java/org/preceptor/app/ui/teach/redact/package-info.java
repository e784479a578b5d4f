/** The De-identify tab, where a case is masked, cut and blanked. */
package org.preceptor.app.ui.teach.redact;
