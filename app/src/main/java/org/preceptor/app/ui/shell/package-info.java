/** The window's frame, which puts the screens together and opens and closes projects. */
package org.preceptor.app.ui.shell;
