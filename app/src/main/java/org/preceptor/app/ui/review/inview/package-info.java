/** The phase and the instruments in view: named below the picture, and ringed on it if asked. */
package org.preceptor.app.ui.review.inview;
