/**
 * What the rest of the program may know about models: plain records and interfaces. Nothing here
 * loads libtorch, opens a video or touches a project. Times are whole microseconds on a case's
 * clock, and ranges are half-open.
 */
package org.preceptor.inference.api;
