/** The thin painters that put shapes in SVG and PNG files. */
package org.preceptor.app.draw.paint;
