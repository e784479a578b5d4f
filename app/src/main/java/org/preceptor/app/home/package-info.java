/** What belongs to the user rather than to a project: settings, logs and downloaded models. */
package org.preceptor.app.home;
