/** Layouts of what an audience sees, on a projector or in an exported video. */
package org.preceptor.app.draw.slide;
