package org.preceptor.app.safety;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.models.ExportModel;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.sheets.ScoreSheetWriter;
import org.preceptor.store.exchange.table.SheetFormat;
import org.preceptor.store.exchange.writers.ExportedTrack;
import org.preceptor.store.exchange.writers.PhaseWriters;

/** Writes sound files of every format into a folder. */
record SoundFiles(Path folder) {
  static final String LLAMA =
      """
      {"model_type": "llama", "vocab_size": 32, "hidden_size": 8, "num_hidden_layers": 1, "head_dim": 4,
       "num_attention_heads": 2, "num_key_value_heads": 1, "intermediate_size": 8, "rms_norm_eps": 0.00001,
       "rope_scaling": {"type": "llama3", "factor": 8, "low_freq_factor": 1, "high_freq_factor": 4,
         "original_max_position_embeddings": 64}}\
      """;

  private static final Monitor UNWATCHED = (activity, fraction) -> {};

  List<Path> of(Parser parser) throws IOException {
    return switch (parser) {
      case PHASES -> phases();
      case SCORES ->
          List.of(
              write("scores.csv", ScoreSheetWriter.write(scored(), SheetFormat.CSV)),
              write("scores.xlsx", ScoreSheetWriter.write(scored(), SheetFormat.XLSX)));
      case CASES ->
          List.of(
              text(
                  "cases.csv",
                  "file,trainee,date,training year\na.mp4,T 1,2026-04-23,3\nb,T 2,,1\n"));
      case FEATURES ->
          List.of(
              text("f.csv", "Frame,a,b\n0,1,0.5\n25,0,-2\n50,1,1\n"),
              text("f.txt", "0 1.0e+00 2\n1 3 4\n"),
              write("f.npy", npy("(2, 2)")));
      case REPORTS -> List.of(text("reports.txt", "Steady hands.\n\nTwo drops, at 0:12.\n"));
      case PROCEDURE -> List.of(resource("procedures/drill.json"));
      case RUBRIC -> List.of(resource("rubrics/osats.json"));
      case TIME ->
          texts(
              "75.5", "1:15.5", "12:01:15,500 AM", "1 h 2 min 15.5 s", "1'234.5", "1500 ms", "1e3");
      case DATE ->
          texts(
              "2026-04-23T10:00:00Z",
              "23/04/2026",
              "Thu, 23rd April 26",
              "April 23, 2026",
              "20260423");
      case VIDEO -> videos();
      case PACKAGE -> List.of(sentPackage());
      case MODEL_FILE -> List.of(exportedModel());
      case WEIGHTS ->
          List.of(
              write(
                  "model.safetensors",
                  safetensors(
                      "{\"w\":{\"dtype\":\"F16\",\"shape\":[2,2],\"data_offsets\":[0,8]}}")));
      case LANGUAGE_MODEL ->
          List.of(
              text("config.json", LLAMA),
              text(
                  "tokenizer_config.json",
                  """
                  {"bos_token": {"content": "<s>"}, "eos_token": "</s>", "chat_template":
                   "{% for m in messages[0:1] %}{{ '<' + m['role'] + m.content | trim }}{% endfor %}"}\
                  """),
              text("generation_config.json", "{\"eos_token_id\": [1, 2]}"));
      case CLIP_ENCODER -> {
        write(Pretrained.WEIGHTS_FILE, safetensors("{}"));
        yield List.of(
            text(
                "config.json",
                """
                {"model_type": "vivit", "hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2,
                 "intermediate_size": 8, "image_size": 8, "num_frames": 2, "tubelet_size": [2, 4, 4]}\
                """));
      }
      case PHASE_MODEL -> starter("starter-phases", "model.json", "procedure.json");
      case REPORT_MODEL -> starter("starter-reports", "model.json", "reports.json", "checks.json");
    };
  }

  static byte[] npy(String shape) {
    String header =
        "%-117s\n".formatted("{'descr': '<f2', 'fortran_order': False, 'shape': " + shape + ", }");
    HexFormat hex = HexFormat.of();
    return hex.parseHex(
        "934e554d505901007600" + hex.formatHex(header.getBytes(UTF_8)) + "003c004000420044");
  }

  /** Spaces end the header and make the values, so that an edit may change the header's length. */
  static byte[] safetensors(String header) {
    byte[] rest = (header + " ".repeat(64)).getBytes(UTF_8);
    return ByteBuffer.allocate(8 + rest.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putLong(rest.length - 32L)
        .put(rest)
        .array();
  }

  Path text(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  Path write(String name, byte[] bytes) throws IOException {
    return Files.write(Files.createDirectories(folder).resolve(name), bytes);
  }

  private List<Path> phases() throws IOException {
    List<Path> files = new ArrayList<>();
    Track track =
        Track.EMPTY
            .set(TimeRange.ofSeconds(0, 2), "Preparation")
            .set(TimeRange.ofSeconds(3, 5), "ClippingCutting");
    for (String format : List.of("cholec80", "csv", "xlsx", "elan", "label-studio")) {
      var written =
          PhaseWriters.named(format)
              .write(List.of(new ExportedTrack(subject(), Team.A, track)), any -> FrameClock.at(2));
      for (var file : written.entrySet()) {
        if (!file.getKey().startsWith("README")) {
          files.add(write(file.getKey(), file.getValue()));
        }
      }
    }
    String cvat =
        """
        <annotations><meta><task><name>Knots</name><size>3</size><start_frame>0</start_frame><source>v.mp4</source></task></meta>
        <image id="1" name="frame_000001"><tag label="Tie"/></image>
        <image id="2" name="frame_000002"><tag label="Cut"/></image></annotations>\
        """;
    text("videos.csv", "VideoID;Frames;FPS\n7;500;50\n8;25;25");
    Collections.addAll(
        files,
        text("cvat.xml", cvat),
        write("cvat.zip", Zips.of(Map.of("annotations.xml", cvat.getBytes(UTF_8)))),
        text("workflow_video_01.txt", "0\t0\n25\t1"),
        text("label_01.txt", "Frame\tPhase\n0001\t1\n0002\t1\n0003\t7"),
        text("annotations.csv", "VideoID;FrameNo;Phase\n7;50;1\n7;100;3\n8;0;1"),
        text(
            "frames.csv",
            "case,phase,start frame,end frame,comment\na,Tie,0,24,Slow\na,Cut,25,60,"),
        text("lengths.csv", "phase;start;duration\nTie;0:01,5;2\nCut;0:04;1 min"),
        text(
            "events.csv",
            """
            Observation id,o
            Time offset (s),1.0
            Time,Media file path,Subject,Behavior,Status
            2.5,v.mp4,,Tie,START
            4,v.mp4,,Tie,STOP\
            """),
        text(
            "states.csv",
            "Observation id,Subject,Behavior,Behavior type,Start (s),Stop (s),Media file name\n"
                + "o,A,Tie,STATE,1.5,3,/x/v.mp4"),
        text(
            "v.mp4.json",
            """
            {"phases": [{"start": 0, "end": 1500, "label_name": "preparation"},
              {"start": 2000, "end": 3000, "label_name": "out_of_body"}]}\
            """),
        text(
            "p.boris",
            """
            {"behaviors_conf": {"0": {"code": "Tie", "type": "State event"}, "1": {"code": "drop", "type": "Point event"}},
             "observations": {"first": {"file": {"1": ["D:/films/v.mp4"]}, "time offset": 10, "events": [
               [11, "A", "Tie", "", ""], [12, "", "drop", "", "needle"], [13, "A", "Tie", "", ""], [19, "A", "Tie", "", ""]]}}}\
            """));
    return files;
  }

  private List<Path> videos() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name :
        List.of(
            "h264-edit-list.mp4",
            "h264-turned-90.mp4",
            "hevc.mp4",
            "h264-interlaced.mkv",
            "h264-open-gop.avi",
            "xvid-packed.avi",
            "h264-joined.ts",
            "h264-untimed.mpg",
            "vp9.webm",
            "wmv.wmv")) {
      files.add(write(name, Files.readAllBytes(NumberedVideos.fixture(name))));
    }
    return files;
  }

  private Path sentPackage() {
    try (Project sender = Team.project(folder.resolve("sender"))) {
      VideoPart part =
          new VideoPart(folder.resolve("v.mp4"), "0".repeat(64), Time.ofSeconds(60), 1500, 64, 64);
      Case subject =
          subject()
              .withTrainee("Trainee 1")
              .withDate(LocalDate.of(2026, 4, 23))
              .withParts(List.of(part));
      sender.store().cases().save(subject, Team.LEAD);
      sender
          .store()
          .teaching()
          .save(
              subject.id(),
              Redaction.masking(new Mask(new Spot(0, 0), new Spot(1, 1)))
                  .plus(Redaction.cutting(TimeRange.ofSeconds(1, 2))),
              Team.LEAD);
      Team.assign(sender, 1, 1, false);
      sender.store().work().save(subject.id(), Team.marked(Team.A, 9));
      sender.store().work().save(subject.id(), Team.scored(Team.A, 2));
      sender.store().work().save(subject.id(), Team.scored(Team.A, 3).withNarrative("Steady."));
      return new SendPackage(sender)
          .toRater(
              new SendPackage.Request(
                  Team.A,
                  Optional.empty(),
                  Set.of(PackageExtra.NAMES),
                  Destination.of(
                      sender, folder.resolve("a" + SendPackage.ENDING), Destination.AGREED)),
              UNWATCHED)
          .file();
    }
  }

  /** Importing does not open the weights, so a few bytes stand in for them. */
  private Path exportedModel() throws IOException {
    Path file = folder.resolve("a.preceptor-model");
    try (Project sender = Team.project(folder.resolve("sender"))) {
      new ExportModel(sender)
          .run(
              new Models(sender).require("starter-reports"),
              Destination.of(sender, file, Destination.AGREED),
              UNWATCHED);
    }
    Map<String, byte[]> entries = Zips.entries(Files.readAllBytes(file));
    entries.keySet().retainAll(List.of("manifest.json", "model.json"));
    entries.put(Pretrained.WEIGHTS_FILE, new byte[] {1});
    return Files.write(file, Zips.of(entries));
  }

  private List<Path> starter(String name, String... descriptions) throws IOException {
    resource("models/" + name + "/" + Pretrained.WEIGHTS_FILE);
    List<Path> files = new ArrayList<>();
    for (String each : descriptions) {
      files.add(resource("models/" + name + "/" + each));
    }
    return files;
  }

  private List<Path> texts(String... texts) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String each : texts) {
      files.add(text(files.size() + ".txt", each));
    }
    return files;
  }

  private Path resource(String path) throws IOException {
    try (InputStream in =
        Definitions.class.getResourceAsStream("/org/preceptor/resources/" + path)) {
      return write(path.substring(path.lastIndexOf('/') + 1), in.readAllBytes());
    }
  }

  private static Case subject() {
    return Case.create(
        new CaseLabel("v"),
        new Procedure(
            "small",
            1,
            "Small",
            Team.PROCEDURE.phases().subList(0, 3),
            List.of(),
            List.of(),
            "A test.",
            false),
        Team.OSATS);
  }

  private static List<CaseWork> scored() {
    return List.of(
        new CaseWork(
            subject(),
            List.of(),
            List.of(Team.scored(Team.A, 3).withNarrative("Steady."), Team.scored(Team.B, 2)),
            List.of(),
            List.of(),
            Optional.empty()));
  }
}
