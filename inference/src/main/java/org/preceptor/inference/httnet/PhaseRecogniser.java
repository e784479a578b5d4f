package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/** A phase model as a whole: its frame encoder, HTT-Net, and the procedure that it knows. */
public final class PhaseRecogniser implements PhaseModel {
  private static final String PROCEDURE_FILE = "procedure.json";

  /** The descriptions as they were at training, and the width of their embeddings. */
  record Knowledge(ProcedureText procedure, int textWidth) {}

  private final Knowledge knowledge;
  private final Storage storage;
  private final Parameters parameters;
  private final List<Parameters> owned = new ArrayList<>();
  private final VideoEncoder encoder;
  private final HttNet network;

  /** Takes over {@code parameters}, and frees them when closed. */
  PhaseRecogniser(Parameters parameters, PhaseRecipe recipe, Knowledge knowledge, Storage storage) {
    this.knowledge = knowledge;
    this.storage = storage;
    this.parameters = parameters;
    this.owned.add(parameters);
    if (recipe.frames() instanceof PhaseRecipe.TaughtFrames taught) {
      this.encoder = taughtEncoder(parameters.at("encoder"), taught);
    } else {
      Loaded<Dinov2> dino = Dinov2.load(storage.pretrained().apply(Pretrained.DINOV2_SMALL));
      this.owned.add(dino.parameters());
      this.encoder =
          new FrameEncoder(
              dino.network(),
              dino.network().featureWidth(),
              recipe.frames().sampling(),
              Pretrained.DINOV2_SMALL::weightsSha256);
    }
    this.network =
        new HttNet(
            parameters.at("network"),
            recipe.network(),
            knowledge.procedure(),
            encoder.width(),
            knowledge.textWidth());
  }

  /** Loads the model in a folder. */
  public static PhaseModel open(Path folder, ModelCard card, Storage storage) {
    PhaseRecipe recipe =
        PhaseRecipe.read(
            new Settings(card.settings()), card.preset(), card.snapshot().training().size());
    Knowledge knowledge = ModelJson.read(folder.resolve(PROCEDURE_FILE), Knowledge.class);
    return Loaded.from(folder, weights -> new PhaseRecogniser(weights, recipe, knowledge, storage))
        .network();
  }

  private static VideoEncoder taughtEncoder(Parameters weights, PhaseRecipe.TaughtFrames taught) {
    List<ConvNeXtV2.Stage> layout = taught.layout();
    return new FrameEncoder(
        new ConvNeXtV2(weights, layout),
        layout.get(layout.size() - 1).width(),
        taught.sampling(),
        () -> Digest.of(weights));
  }

  @Override
  public List<PredictedSegment> recognise(Footage footage, Monitor monitor) {
    try (Scope scope = Scope.open()) {
      HttNet.Output output = network.apply(storage.features(footage, encoder, monitor));
      return new TimelineReport(knowledge.procedure(), encoder.sampling(), footage.durationMicros())
          .of(output, network.timeline(output));
    }
  }

  void save(Path folder) {
    Safetensors.write(folder.resolve(Loaded.FILE), parameters.all());
    ModelJson.write(folder.resolve(PROCEDURE_FILE), knowledge);
  }

  VideoEncoder encoder() {
    return encoder;
  }

  Parameters encoderWeights() {
    return parameters.at("encoder");
  }

  HttNet network() {
    return network;
  }

  Parameters networkWeights() {
    return parameters.at("network");
  }

  @Override
  public void close() {
    owned.forEach(Parameters::close);
  }
}
