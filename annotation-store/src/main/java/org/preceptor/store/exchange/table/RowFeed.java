package org.preceptor.store.exchange.table;

import java.io.IOException;
import java.io.StringReader;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.TextFile;

/** Hands a text to a parser, and stops it before one endless row fills the memory. */
final class RowFeed extends StringReader {
  private static final int MAX_CHARACTERS = 1_000_000;

  private final String name;
  private int inRow;

  RowFeed(TextFile file) {
    super(file.text());
    name = file.name();
  }

  void rowEnded() {
    inRow = 0;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (inRow > MAX_CHARACTERS) {
      throw new BadInputException(
          "%s has a row beyond the limit of %d characters, or a quotation mark that is never closed."
              .formatted(name, MAX_CHARACTERS));
    }
    int count = super.read(buffer, offset, length);
    inRow += count;
    return count;
  }
}
