/** The Teach screen, which only arranges its tabs. */
package org.preceptor.app.ui.teach;
