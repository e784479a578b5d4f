/**
 * The command line. A command reads its arguments, calls one workflow and prints the result. To add
 * one, extend {@code Action} or {@code ProjectAction} in its topic's package, and list it in that
 * package's {@code ALL}.
 */
package org.preceptor.app.cli;
