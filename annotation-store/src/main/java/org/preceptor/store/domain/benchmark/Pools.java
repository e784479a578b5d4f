package org.preceptor.store.domain.benchmark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Definition;

/** Sorts things by the version that they are under, so that those which differ are kept apart. */
public final class Pools {
  /** Things whose versions mean the same, and the newest of those versions. */
  public record Pool<D extends Definition, T>(D definition, List<T> members) {}

  private Pools() {}

  /** The largest first, and of equal ones the newest. Members keep their order. */
  public static <D extends Definition, T> List<Pool<D, T>> of(
      List<T> things, Function<T, D> under) {
    List<D> newest = new ArrayList<>();
    List<List<T>> members = new ArrayList<>();
    // The store hands out one instance of each version, so few are ever compared.
    IdentityHashMap<D, Integer> places = new IdentityHashMap<>();
    for (T thing : things) {
      int place = places.computeIfAbsent(under.apply(thing), version -> admit(version, newest));
      if (place == members.size()) {
        members.add(new ArrayList<>());
      }
      members.get(place).add(thing);
    }
    return IntStream.range(0, newest.size())
        .mapToObj(place -> new Pool<>(newest.get(place), List.copyOf(members.get(place))))
        .sorted(
            Comparator.comparingInt((Pool<D, T> pool) -> -pool.members.size())
                .thenComparingInt(pool -> -pool.definition.version()))
        .toList();
  }

  private static <D extends Definition> int admit(D version, List<D> newest) {
    for (int place = 0; place < newest.size(); place++) {
      if (version.poolsWith(newest.get(place))) {
        if (version.version() > newest.get(place).version()) {
          newest.set(place, version);
        }
        return place;
      }
    }
    newest.add(version);
    return newest.size() - 1;
  }
}
