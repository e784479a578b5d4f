/** Shapes, colours and lettering that belong to no toolkit. */
package org.preceptor.app.draw.shape;
