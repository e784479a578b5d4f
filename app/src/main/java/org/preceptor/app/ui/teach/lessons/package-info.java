/** The Lessons tab, where clips are found, trimmed, drawn on and put in order. */
package org.preceptor.app.ui.teach.lessons;
