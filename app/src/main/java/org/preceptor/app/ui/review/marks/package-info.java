/** Making and editing the marks of every lane: comments, takeovers, events and instruments. */
package org.preceptor.app.ui.review.marks;
