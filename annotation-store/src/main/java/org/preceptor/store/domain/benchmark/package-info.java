/** Who rates what, what they may see, and how rated cases are split and released. */
package org.preceptor.store.domain.benchmark;
