/** Phases as another program gave them, and the choices that turn them into a track. */
package org.preceptor.store.exchange.phases;
