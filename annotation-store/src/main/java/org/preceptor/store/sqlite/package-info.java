/** Keeps a project in one SQLite file. The only package that speaks SQL. */
package org.preceptor.store.sqlite;
