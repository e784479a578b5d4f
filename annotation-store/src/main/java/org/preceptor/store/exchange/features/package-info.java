/** Features of frames that were computed elsewhere. */
package org.preceptor.store.exchange.features;
