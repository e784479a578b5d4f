/**
 * Plays slides, and draws on them: what the Teach screen's tabs and presenter mode have in common.
 */
package org.preceptor.app.ui.teach.stage;
