/** Comments on moments and ranges of the open case, and where the supervisor took over. */
package org.preceptor.app.ui.review.comments;
