/**
 * Speaking instead of typing: a key that is held, and the words put where they were meant to go.
 */
package org.preceptor.app.ui.review.dictation;
