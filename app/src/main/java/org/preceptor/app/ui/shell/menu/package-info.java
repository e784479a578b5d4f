/** The menus and the sheet of shortcuts, both made from the commands that screens register. */
package org.preceptor.app.ui.shell.menu;
