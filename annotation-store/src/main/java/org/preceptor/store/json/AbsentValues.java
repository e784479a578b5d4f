package org.preceptor.store.json;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import java.util.Map;
import java.util.Objects;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.MarkDetail;

/** What a record's component is in the documents that were written before it was added. */
final class AbsentValues extends BeanDeserializerModifier {
  private static final long serialVersionUID = 1;
  private static final Map<Class<?>, Object> BY_TYPE =
      Map.of(MarkDetail.class, MarkDetail.NONE, Debrief.class, Debrief.NONE);

  @Override
  public JsonDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription type, JsonDeserializer<?> plain) {
    return BY_TYPE.containsKey(type.getBeanClass()) ? new Defaulting(plain) : plain;
  }

  private static final class Defaulting extends DelegatingDeserializer {
    private static final long serialVersionUID = 1;

    Defaulting(JsonDeserializer<?> plain) {
      super(plain);
    }

    @Override
    protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> plain) {
      return new Defaulting(plain);
    }

    @Override
    public Object getAbsentValue(DeserializationContext context) {
      return Objects.requireNonNull(BY_TYPE.get(handledType()));
    }
  }
}
