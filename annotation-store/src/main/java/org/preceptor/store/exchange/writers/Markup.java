package org.preceptor.store.exchange.writers;

/** Users' text, made safe to stand in XML and WebVTT. */
final class Markup {
  private Markup() {}

  /** For an element's content, or an attribute's value in double quotes. */
  static String xml(String text) {
    return cue(text).replace("\"", "&quot;");
  }

  /** WebVTT's players know no more entities than these. */
  static String cue(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
