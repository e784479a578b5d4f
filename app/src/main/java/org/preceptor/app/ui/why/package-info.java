/** The descriptions that the phase model drew on for the segment under the playhead. */
package org.preceptor.app.ui.why;
