/**
 * Presenter mode: the audience's screen, the presenter's, and a lesson's running order and quiz.
 */
package org.preceptor.app.ui.teach.present;
