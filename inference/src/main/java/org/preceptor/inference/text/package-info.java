/** Text as numbers: encoders for descriptions, a tokenizer, and the language model. */
package org.preceptor.inference.text;
