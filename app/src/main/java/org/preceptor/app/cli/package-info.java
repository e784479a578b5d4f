/**
 * The command line. A command reads its arguments, calls one workflow and prints the result. To add
 * one, extend {@code Action} or {@code ProjectAction} and list it in {@code Cli}.
 */
package org.preceptor.app.cli;
