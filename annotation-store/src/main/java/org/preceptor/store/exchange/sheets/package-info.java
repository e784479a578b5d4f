/** Tables of scores and of cases' details. */
package org.preceptor.store.exchange.sheets;
