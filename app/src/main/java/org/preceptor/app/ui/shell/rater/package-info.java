/** Asking who is rating. */
package org.preceptor.app.ui.shell.rater;
