/**
 * Writes clips, lessons and timelines as files for people who have neither the app nor the right to
 * see names.
 */
package org.preceptor.app.workflow.teach.share;
