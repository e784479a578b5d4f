package org.preceptor.store.json;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.DraftDecision;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Edit;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;

/**
 * The JSON that values are stored as. Its fields are the records' components, so renaming one needs
 * a migration; DocumentsTest fails until it has one.
 */
public final class Documents {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModules(
              new Jdk8Module(),
              new JavaTimeModule(),
              new SimpleModule().setDeserializerModifier(new AbsentValues()))
          .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          // A list that was added to a record later is missing from older documents.
          .withConfigOverride(
              List.class,
              lists ->
                  lists.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY, Nulls.FAIL)))
          .withConfigOverride(
              Map.class, maps -> maps.setSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL)))
          .addMixIn(Author.class, AuthorKinds.class)
          .addMixIn(Score.class, ScoreKinds.class)
          .addMixIn(Version.class, WorkKinds.class)
          .addMixIn(Edit.class, EditKinds.class)
          .addMixIn(Assessment.class, WithoutFeedback.class)
          .addMixIn(DraftDecision.class, SparseDecision.class)
          .addMixIn(MarkDetail.class, Sparse.class)
          .addMixIn(Lesson.class, LessonItems.class)
          .build();

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Author.Person.class, name = "human"),
    @JsonSubTypes.Type(value = Author.Model.class, name = "model"),
    @JsonSubTypes.Type(value = Author.Generator.class, name = "synthetic")
  })
  private interface AuthorKinds {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Score.Given.class, name = "given"),
    @JsonSubTypes.Type(value = Score.NotAssessable.class, name = "notAssessable")
  })
  private interface ScoreKinds {}

  @JacksonAnnotationsInside
  @Retention(RetentionPolicy.RUNTIME)
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = AuthoredTrack.class, name = "track"),
    @JsonSubTypes.Type(value = Assessment.class, name = "assessment"),
    @JsonSubTypes.Type(value = LaneMarks.class, name = "lane")
  })
  private @interface AnyWork {}

  @SuppressWarnings("UnusedMethod") // Jackson copies its annotations to Version.work.
  private interface WorkKinds {
    @AnyWork
    Work work();
  }

  @SuppressWarnings("UnusedMethod") // Likewise, to Edit.before.
  private interface EditKinds extends WorkKinds {
    @AnyWork
    Work before();
  }

  /** {@link EarlierDocuments} reads these. */
  @JsonIgnoreProperties({"comments", "takeovers"})
  @SuppressWarnings("UnusedMethod") // Left out while empty, so that earlier work keeps its bytes.
  private interface WithoutFeedback {
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<?> templated();
  }

  @SuppressWarnings("UnusedMethod") // Likewise.
  private interface SparseDecision {
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<?> struck();
  }

  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  private interface Sparse {}

  @SuppressWarnings("UnusedMethod") // Earlier lessons hold only clips, which name no kind.
  private interface LessonItems {
    @JsonProperty("clips")
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind", defaultImpl = Clip.class)
    @JsonSubTypes({
      @JsonSubTypes.Type(value = Clip.class, name = "clip"),
      @JsonSubTypes.Type(value = ClipPair.class, name = "pair"),
      @JsonSubTypes.Type(value = LessonSlide.class, name = "slide")
    })
    List<LessonItem> items();
  }

  private Documents() {}

  static JsonNode tree(String document) {
    try {
      return JSON.readTree(document);
    } catch (JsonProcessingException e) {
      throw new BadInputException("This is not valid JSON.", e);
    }
  }

  public static String write(Object value) {
    return Uncheck.get(() -> JSON.writeValueAsString(value));
  }

  /** Reads a document from another computer, in which nothing may be null that is not optional. */
  public static <T> T readForeign(String document, Class<T> type) {
    try {
      return JSON.readerFor(type)
          .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .readValue(document);
    } catch (JsonProcessingException e) {
      throw new BadInputException("This is not a " + type.getSimpleName() + ".", e);
    }
  }

  /** One field of a document, read before the rest can be trusted to have a known form. */
  public static int number(String document, String field) {
    // As a tree, a large document would take twenty times its size.
    try (JsonParser parser = JSON.createParser(document)) {
      boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
      while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
        if (parser.nextToken() == JsonToken.VALUE_NUMBER_INT
            && field.equals(parser.currentName())) {
          return parser.getIntValue();
        }
        parser.skipChildren();
      }
    } catch (IOException e) {
      throw new BadInputException("This is not valid JSON.", e);
    }
    throw new BadInputException("\"" + field + "\" is not a whole number.");
  }

  public static <T> T read(String document, Class<T> type) {
    return read(document.getBytes(StandardCharsets.UTF_8), type);
  }

  /** Reads UTF-8. */
  public static <T> T read(byte[] document, Class<T> type) {
    try {
      return JSON.readValue(document, type);
    } catch (IOException e) {
      throw new BadInputException(
          "The project is damaged: a stored " + type.getSimpleName() + " cannot be read.", e);
    }
  }
}
