/** The Benchmark screen: the raters' progress, their agreement, adjudication and releases. */
package org.preceptor.app.ui.benchmark;
