/** Reads and writes text files: any encoding that people save in, and never half a file. */
package org.preceptor.store.text;
