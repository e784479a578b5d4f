/**
 * Fetches pretrained weights once the user has agreed. No other code opens a connection, and
 * nothing is sent but the names of the files wanted, and the user's token if they have one.
 */
package org.preceptor.app.download;
