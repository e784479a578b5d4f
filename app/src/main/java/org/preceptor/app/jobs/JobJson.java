package org.preceptor.app.jobs;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import org.preceptor.inference.api.TrainingEvent;

/** The JSON that both processes speak. */
final class JobJson {
  static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .addMixIn(TrainingEvent.class, Tagged.class)
          .registerSubtypes(TrainingEvent.class.getPermittedSubclasses())
          .registerSubtypes(TrainingEvent.Sample.class.getPermittedSubclasses())
          .build();

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
  private interface Tagged {}

  private JobJson() {}
}
