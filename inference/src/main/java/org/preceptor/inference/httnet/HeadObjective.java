package org.preceptor.inference.httnet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.inference.backbone.FieldOfView;
import org.preceptor.inference.backbone.PatchFile;
import org.preceptor.inference.backbone.Patches;
import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;
import org.preceptor.inference.train.TrainValidation;

/** Teaches the patch head from whatever each picture has: its phase, its units, or their boxes. */
final class HeadObjective implements Stage.Objective {
  private static final double UNIT_WEIGHT = 3;
  private static final double BOX_WEIGHT = 0.3;
  private static final double PHASE_WEIGHT = 0.5;
  private static final double LABEL_SMOOTHING = 0.05;
  private static final int VALIDATION_BATCHES = 12;

  /** A clip and a live case have no mean of their own, so some pictures are taught without. */
  private static final double SHARE_UNCENTRED = 0.25;

  /**
   * One picture, and what is known of it.
   *
   * @param centre its case's mean patch
   * @param phase or {@link Losses#UNLABELLED}
   * @param units for each unit the chance that it is in view, or NaN where that is unknown
   * @param boxes by unit
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Picture(
      PatchFile file,
      int number,
      Tensor centre,
      int phase,
      float[] units,
      Map<Integer, List<UnitLabels.Box>> boxes) {}

  private final PatchFeatures frames;
  private final int batch;
  private final TrainValidation<Picture> pictures;

  /** The running sum of each training picture's chance of being drawn. */
  private final double[] chances;

  HeadObjective(PatchFeatures frames, int batch, TrainValidation<Picture> pictures) {
    this.frames = frames;
    this.batch = batch;
    this.pictures = pictures;
    this.chances = chances(pictures.training());
  }

  @Override
  public float accumulate(Step step) {
    Random random = step.random();
    List<Picture> drawn =
        random
            .doubles(batch, 0, chances[chances.length - 1])
            .mapToInt(point -> Math.abs(Arrays.binarySearch(chances, point) + 1))
            .mapToObj(pictures.training()::get)
            .toList();
    return step.learn(
        drawn,
        some ->
            loss(
                some,
                each -> random.nextDouble() < SHARE_UNCENTRED ? frames.usualPatch() : each.centre));
  }

  @Override
  public OptionalDouble validationError() {
    List<Picture> held = pictures.validation();
    Random same = new Random(0);
    return IntStream.range(0, held.isEmpty() ? 0 : VALIDATION_BATCHES)
        .mapToObj(any -> same.ints(batch, 0, held.size()).mapToObj(held::get).toList())
        .mapToDouble(some -> Scope.tidy(() -> loss(some, Picture::centre)).item())
        .average();
  }

  private Tensor loss(List<Picture> some, Function<Picture, Tensor> centre) {
    List<Patches> patches = some.stream().map(each -> each.file.read(each.number)).toList();
    PatchHead.Maps maps =
        frames.maps(patches, Tensors.concat(0, some.stream().map(centre).toList()));
    int units = maps.units().size(1);
    float[] targets = new float[some.size() * units];
    float[] known = new float[targets.length];
    for (int i = 0; i < targets.length; i++) {
      float chance = some.get(i / units).units[i % units];
      if (!Float.isNaN(chance)) {
        targets[i] = chance;
        known[i] = 1;
      }
    }
    int[] phases = some.stream().mapToInt(Picture::phase).toArray();
    return Losses.crossEntropy(maps.phaseLogits(), phases, LABEL_SMOOTHING)
        .times(PHASE_WEIGHT)
        .plus(Losses.binaryCrossEntropy(maps.unitLogits(), targets, known).times(UNIT_WEIGHT))
        .plus(outsideBoxes(some, patches, maps.units()).times(BOX_WEIGHT / some.size()));
  }

  /** For each unit that has boxes, -ln of the share of its map that lies within them. */
  private Tensor outsideBoxes(List<Picture> some, List<Patches> patches, Tensor maps) {
    int units = maps.size(1);
    List<Integer> boxed = new ArrayList<>();
    List<float[]> masks = new ArrayList<>();
    for (int picture = 0; picture < some.size(); picture++) {
      for (var unit : some.get(picture).boxes.entrySet()) {
        boxed.add(picture * units + unit.getKey());
        masks.add(mask(unit.getValue(), patches.get(picture).view()));
      }
    }
    if (boxed.isEmpty()) {
      return Tensors.full(0);
    }
    Tensor rows =
        maps.reshape(-1, maps.size(2)).select(0, boxed.stream().mapToInt(row -> row).toArray());
    Tensor inside = rows.plus(Tensors.ofRows(masks.toArray(float[][]::new)));
    return rows.logSumExp().minus(inside.logSumExp()).sum();
  }

  /** Hides all cells but those whose centre is in a box, and those that hold a box's centre. */
  private float[] mask(List<UnitLabels.Box> boxes, FieldOfView view) {
    int rows = frames.grid().rows();
    int columns = frames.grid().columns();
    float[] mask = new float[rows * columns];
    for (int cell = 0; cell < mask.length; cell++) {
      double x = view.frameX((cell % columns + 0.5) / columns);
      double y = view.frameY((Math.floorDiv(cell, columns) + 0.5) / rows);
      mask[cell] = boxes.stream().anyMatch(box -> box.contains(x, y)) ? 0 : Heads.HIDDEN;
    }
    for (UnitLabels.Box box : boxes) {
      int column = cellAt(view.fieldX(box.x() + box.width() / 2), columns);
      mask[cellAt(view.fieldY(box.y() + box.height() / 2), rows) * columns + column] = 0;
    }
    return mask;
  }

  private static int cellAt(double share, int cells) {
    return Math.max(0, Math.min(cells - 1, (int) (share * cells)));
  }

  /** A picture is drawn by the square root of the rarity of its phase or its rarest unit. */
  private static double[] chances(List<Picture> pictures) {
    Map<Integer, Long> byPhase = pictures.stream().collect(groupingBy(Picture::phase, counting()));
    int units = pictures.get(0).units.length;
    long[] byUnit = new long[units];
    Arrays.setAll(byUnit, unit -> pictures.stream().filter(each -> each.units[unit] > 0.5).count());
    double[] chances = new double[pictures.size()];
    double total = 0;
    for (int index = 0; index < chances.length; index++) {
      Picture picture = pictures.get(index);
      long alike =
          picture.phase == Losses.UNLABELLED
              ? pictures.size()
              : requireNonNull(byPhase.get(picture.phase));
      for (int unit = 0; unit < units; unit++) {
        alike = picture.units[unit] > 0.5 ? Math.min(alike, byUnit[unit]) : alike;
      }
      total += 1 / Math.sqrt((double) alike);
      chances[index] = total;
    }
    return chances;
  }
}
