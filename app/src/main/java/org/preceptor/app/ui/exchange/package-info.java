/** The sheets that preview an import, undo one, and export phases and scores. */
package org.preceptor.app.ui.exchange;
