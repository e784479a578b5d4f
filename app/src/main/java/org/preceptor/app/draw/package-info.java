/** Drawings, laid out once as shapes and painted in the window, pictures, PDFs and video. */
package org.preceptor.app.draw;
