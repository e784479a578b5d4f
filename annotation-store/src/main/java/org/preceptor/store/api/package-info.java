/** The interfaces through which the domain is kept, starting from {@code Store}. */
package org.preceptor.store.api;
