/** Keeping work safe: backups, unsaved edits, a case's history, and deleting and purging. */
package org.preceptor.app.ui.project.upkeep;
