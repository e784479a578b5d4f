/**
 * Ribbons, axes and overlays, laid out once as shapes that belong to no toolkit, and the thin
 * painters that put those shapes in SVG and PNG files.
 */
package org.preceptor.app.draw;
