/** Lessons, drawings on the picture, and what is hidden before a case is shared. */
package org.preceptor.store.domain.teaching;
