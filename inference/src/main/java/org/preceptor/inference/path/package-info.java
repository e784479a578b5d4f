/**
 * From each frame's evidence to a path of phases, in plain Java, so that the window can redo it.
 */
package org.preceptor.inference.path;
