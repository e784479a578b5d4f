/**
 * Carries cases to raters' computers, and their work back, in package files. Nothing in a package
 * is ever used as a path.
 */
package org.preceptor.app.workflow.benchmark.packages;
