/**
 * What every pane is built with, and which knows nothing of surgery: the theme, background work,
 * notices, sheets, keys, file choosers and the canvas painter.
 */
package org.preceptor.app.ui.kit;
