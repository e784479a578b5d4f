/** The Setup screen, where procedures and rubrics are edited into new versions. */
package org.preceptor.app.ui.project.definitions;
