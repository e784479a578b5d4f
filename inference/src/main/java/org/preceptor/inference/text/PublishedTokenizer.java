package org.preceptor.inference.text;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;

/** A pretrained language model's own tokenizer and chat template. */
final class PublishedTokenizer implements Tokenizer, AutoCloseable {
  private final HuggingFaceTokenizer tokenizer;
  private final ChatTemplate chat;
  private final List<Integer> ends;

  PublishedTokenizer(Path folder) {
    JsonNode settings = ModelJson.tree(folder.resolve("tokenizer_config.json"));
    this.chat = ChatTemplate.in(folder, settings);
    List<Integer> listed = listedEnds(folder);
    this.tokenizer = TokenizerFile.open(folder, OptionalInt.empty());
    // Gemma's own end token is not the one that ends its turns; the template shows which is.
    List<Integer> known =
        Stream.concat(
                Arrays.stream(withControls(ChatTemplate.token(settings, "eos_token"))).boxed(),
                listed.stream())
            .distinct()
            .toList();
    this.ends =
        Stream.concat(
                Arrays.stream(closing()).limit(1).boxed().filter(this::isControl), known.stream())
            .distinct()
            .toList();
    if (ends.isEmpty()) {
      close();
      throw new RefusedException(folder + " cannot be used: it names no token that ends a text.");
    }
  }

  @Override
  public int[] encode(String text) {
    int[] tokens = withControls(text);
    if (Arrays.stream(tokens).noneMatch(this::isControl)) {
      return tokens;
    }
    // The library cannot be told to ignore control tokens, but it cannot see one that is cut in
    // two.
    int characters = text.codePointCount(0, text.length());
    if (characters < 2) {
      return new int[0];
    }
    int middle = text.offsetByCodePoints(0, characters / 2);
    return IntStream.concat(
            Arrays.stream(encode(text.substring(0, middle))),
            Arrays.stream(encode(text.substring(middle))))
        .toArray();
  }

  @Override
  public String decode(List<Integer> tokens) {
    return tokenizer.decode(tokens.stream().mapToLong(Integer::longValue).toArray(), true);
  }

  @Override
  public int[] opening() {
    return withControls(chat.opening());
  }

  @Override
  public int[] closing() {
    return withControls(chat.closing());
  }

  @Override
  public List<Integer> ends() {
    return ends;
  }

  @Override
  public List<Integer> barred() {
    return List.of();
  }

  @Override
  public void close() {
    tokenizer.close();
  }

  private int[] withControls(String text) {
    return Arrays.stream(tokenizer.encode(text, false, false).getIds())
        .mapToInt(Math::toIntExact)
        .toArray();
  }

  private boolean isControl(int token) {
    long[] alone = {token};
    return !tokenizer.decode(alone, true).equals(tokenizer.decode(alone, false));
  }

  /** Each file gives one number or a list. */
  private static List<Integer> listedEnds(Path folder) {
    return Stream.of("generation_config.json", "config.json")
        .map(folder::resolve)
        .filter(Files::exists)
        .map(file -> ModelJson.tree(file).path("eos_token_id"))
        .flatMap(ids -> ids.isArray() ? ids.valueStream() : Stream.of(ids))
        .filter(JsonNode::isInt)
        .map(JsonNode::intValue)
        .toList();
  }
}
