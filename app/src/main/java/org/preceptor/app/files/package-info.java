/** What the JDK lacks for making a folder appear whole or not at all. */
package org.preceptor.app.files;
