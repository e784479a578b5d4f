/** Files of marks: other people's to read, and ours to write. */
package org.preceptor.store.exchange.marks;
