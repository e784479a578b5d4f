/** Saved work over time: its edits, its versions, and conflicts between laptops. */
package org.preceptor.store.domain.history;
