/** What every command is made of: its base classes, shared options, and ways of printing. */
package org.preceptor.app.cli.terminal;
