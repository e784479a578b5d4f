package org.preceptor.store.domain.teaching;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * What is kept out of a case's video wherever it is presented or shared. The video's own file is
 * never changed.
 *
 * @param cuts stretches that are left out, in order and apart. Where the case's clock must be kept,
 *     they are black instead.
 * @param blanks stretches that are black and silent, in order and apart
 */
public record Redaction(List<Mask> masks, List<TimeRange> cuts, List<TimeRange> blanks) {
  public static final Redaction NONE = new Redaction(List.of(), List.of(), List.of());

  public Redaction {
    masks = masks.stream().distinct().toList();
    cuts = TimeRange.union(cuts);
    blanks = TimeRange.union(blanks);
  }

  /** Whether any part of a range is cut. */
  public boolean cutsInto(TimeRange range) {
    return anyOverlaps(cuts, range);
  }

  /** Whether any part of a range is cut or blanked. */
  public boolean hides(TimeRange range) {
    return cutsInto(range) || anyOverlaps(blanks, range);
  }

  /** All that this or the other keeps out. */
  public Redaction plus(Redaction other) {
    return new Redaction(
        both(masks, other.masks), both(cuts, other.cuts), both(blanks, other.blanks));
  }

  /** This, without the other's masks and without the time that the other cuts or blanks. */
  public Redaction minus(Redaction other) {
    return new Redaction(
        masks.stream().filter(mask -> !other.masks.contains(mask)).toList(),
        except(cuts, other.cuts),
        except(blanks, other.blanks));
  }

  public static Redaction masking(Mask mask) {
    return new Redaction(List.of(mask), List.of(), List.of());
  }

  public static Redaction cutting(TimeRange range) {
    return new Redaction(List.of(), List.of(range), List.of());
  }

  public static Redaction blanking(TimeRange range) {
    return new Redaction(List.of(), List.of(), List.of(range));
  }

  private static boolean anyOverlaps(List<TimeRange> ranges, TimeRange range) {
    return ranges.stream().anyMatch(each -> each.within(range).isPresent());
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static List<TimeRange> except(List<TimeRange> all, List<TimeRange> unwanted) {
    return all.stream()
        .flatMap(
            range ->
                Excerpt.without(unwanted, range.end()).kept().stream()
                    .flatMap(
                        kept ->
                            TimeRange.between(kept.start().max(range.start()), kept.end())
                                .stream()))
        .toList();
  }
}
