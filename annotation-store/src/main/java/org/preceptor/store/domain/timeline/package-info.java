/** Time in a video, and phases laid along it. */
package org.preceptor.store.domain.timeline;
