/** The video, the model's overlay on it, and the controls that play it. */
package org.preceptor.app.ui.review.player;
