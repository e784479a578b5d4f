/** CSV files and workbooks, as rows that know their place in the file. */
package org.preceptor.store.exchange.table;
