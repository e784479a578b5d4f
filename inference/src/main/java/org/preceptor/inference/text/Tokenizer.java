package org.preceptor.inference.text;

import java.util.List;

/** Turns text into a decoder's tokens and back, and knows how that decoder is spoken to. */
public interface Tokenizer {
  /** The tokens of plain text, which never include a control token, however it is spelt. */
  int[] encode(String text);

  /** The text of these tokens, without control tokens. */
  String decode(List<Integer> tokens);

  /** What comes before a request. */
  int[] opening();

  /** What comes between a request and its answer. */
  int[] closing();

  /** The tokens that end an answer. The first is the one to teach. */
  List<Integer> ends();

  /** The tokens that must never be written. */
  List<Integer> barred();
}
