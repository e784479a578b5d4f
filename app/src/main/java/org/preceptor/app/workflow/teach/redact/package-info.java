/**
 * Keeps what could identify somebody out of whatever is presented or shared: a case's masks, cuts
 * and blanks, and pseudonyms for names. Nothing here can tell that a video is anonymous.
 */
package org.preceptor.app.workflow.teach.redact;
