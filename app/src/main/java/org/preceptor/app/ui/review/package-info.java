/** The Review screen, which only arranges the panes. */
package org.preceptor.app.ui.review;
