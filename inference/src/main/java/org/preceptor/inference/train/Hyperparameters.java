package org.preceptor.inference.train;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.TrainingRequest;

/**
 * The named settings of one model. Code declares each where it is read, with its default and range.
 * A new run is given the user's overrides, and a saved model all the values of its run, so changing
 * a default never changes a saved model.
 */
public final class Hyperparameters {
  private final Map<String, String> given;
  private final Map<String, String> inherited;
  private final SortedMap<String, String> resolved = new TreeMap<>();

  private final Map<String, String> allowed = new HashMap<>();

  public Hyperparameters(Map<String, String> given) {
    this(given, Map.of());
  }

  private Hyperparameters(Map<String, String> given, Map<String, String> inherited) {
    this.given = Map.copyOf(given);
    this.inherited = inherited;
  }

  /**
   * Those of a new run. One that it took over from its parent need not be read: the parent may be
   * from an earlier version, or have had a stage that this run leaves out.
   */
  public static Hyperparameters of(TrainingRequest request) {
    return new Hyperparameters(
        request.overrides(),
        request
            .parent()
            .map(parent -> ModelCard.read(parent.folder()).settings())
            .orElse(Map.of()));
  }

  public int whole(String name, int standard, int least, int most) {
    BigDecimal value = number(name, standard, least, most);
    if (value.scale() > 0) {
      throw refusal(name, "a whole number");
    }
    allowed.put(name, "a whole number from " + least + " to " + most);
    return value.intValueExact();
  }

  /** A whole number that {@code factor} divides. */
  public int multiple(String name, int standard, int factor, int most) {
    int value = whole(name, standard, factor, most);
    if (value % factor != 0) {
      throw refusal(name, "a multiple of " + factor);
    }
    allowed.put(name, "a multiple of " + factor + " up to " + most);
    return value;
  }

  public double real(String name, double standard, double least, double most) {
    return number(name, standard, least, most).doubleValue();
  }

  public boolean flag(String name, boolean standard) {
    String text = text(name, Boolean.toString(standard)).toLowerCase(Locale.ROOT);
    return Boolean.parseBoolean(
        declare(name, text, text.equals("true") || text.equals("false"), "true or false"));
  }

  /** One of a few words, in any letter case. */
  public String choice(String name, String standard, String... options) {
    String text = text(name, standard).toLowerCase(Locale.ROOT);
    return declare(
        name, text, List.of(options).contains(text), "one of: " + String.join(", ", options));
  }

  /** Any text that is neither empty nor longer than {@code most} characters. */
  public String words(String name, String standard, int most) {
    String text = text(name, standard);
    return declare(
        name,
        text,
        !text.isEmpty() && text.length() <= most,
        "a text of 1 to " + most + " characters");
  }

  /** Declares a setting that was read elsewhere, with the value to keep for it. */
  public void record(String name, String value) {
    resolved.put(name, value);
  }

  /** What every stage's number of steps is multiplied by. */
  public double effort() {
    return real("effort", 1, 0.001, 100);
  }

  /** One stage's schedule, from {@code STAGE.steps}, {@code .learningRate} and {@code .decay}. */
  public Schedule schedule(String stage, int steps, double learningRate, double weightDecay) {
    return new Schedule(
        (int) Math.ceil(effort() * whole(stage + ".steps", steps, 1, 10_000_000)),
        real(stage + ".learningRate", learningRate, 1e-7, 1),
        real(stage + ".decay", weightDecay, 0, 1),
        whole("patience", Schedule.USUAL_PATIENCE, 1, 100));
  }

  /** Call once all are declared: refuses a given name that nothing read, such as a misspelling. */
  public void refuseUnknown() {
    for (String name : new TreeSet<>(given.keySet())) {
      if (!resolved.containsKey(name) && !Objects.equals(given.get(name), inherited.get(name))) {
        throw new RefusedException(
            "There is no setting named \"%s\". This preset has: %s."
                .formatted(name, String.join(", ", resolved.keySet())));
      }
    }
  }

  /** Every declared setting with its value, by name. */
  public Map<String, String> resolved() {
    return new TreeMap<>(resolved);
  }

  /** Every declared setting with its value and range, by name. */
  public List<RunOutline.Setting> declared() {
    return resolved.entrySet().stream()
        .map(
            each ->
                new RunOutline.Setting(
                    each.getKey(),
                    each.getValue(),
                    allowed.getOrDefault(each.getKey(), "a model's name or folder")))
        .toList();
  }

  private String declare(String name, String text, boolean valid, String wanted) {
    if (!valid) {
      throw refusal(name, wanted);
    }
    resolved.put(name, text);
    allowed.put(name, wanted);
    return text;
  }

  private BigDecimal number(String name, double standard, double least, double most) {
    String range = "a number from " + plain(least) + " to " + plain(most);
    double value;
    try {
      value = new BigDecimal(text(name, Double.toString(standard))).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(name, range);
    }
    if (value < least || value > most) {
      throw refusal(name, range);
    }
    resolved.put(name, plain(value));
    allowed.put(name, range);
    return new BigDecimal(plain(value));
  }

  private String text(String name, String standard) {
    return given.getOrDefault(name, standard).strip();
  }

  private RefusedException refusal(String name, String wanted) {
    return new RefusedException(
        "The setting %s is \"%s\", but it must be %s.".formatted(name, given.get(name), wanted));
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
