/** The question that comes before every export for people outside the project. */
package org.preceptor.app.ui.teach.share;
