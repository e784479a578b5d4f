/** The heat map over the picture: where a phase model found its evidence. */
package org.preceptor.app.ui.review.heat;
