/** The commands that help a rater to write about a case. */
package org.preceptor.app.cli.review;
