/** The JSON that the domain's values are kept and sent as. */
package org.preceptor.store.json;
