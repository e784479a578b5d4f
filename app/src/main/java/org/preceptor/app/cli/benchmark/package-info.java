/** The commands that build a benchmark from several raters. */
package org.preceptor.app.cli.benchmark;
