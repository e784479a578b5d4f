package org.preceptor.app.safety;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.preceptor.app.safety.Parser.CASES;
import static org.preceptor.app.safety.Parser.CLIP_ENCODER;
import static org.preceptor.app.safety.Parser.FEATURES;
import static org.preceptor.app.safety.Parser.LANGUAGE_MODEL;
import static org.preceptor.app.safety.Parser.MODEL_FILE;
import static org.preceptor.app.safety.Parser.PACKAGE;
import static org.preceptor.app.safety.Parser.PHASES;
import static org.preceptor.app.safety.Parser.PHASE_MODEL;
import static org.preceptor.app.safety.Parser.PROCEDURE;
import static org.preceptor.app.safety.Parser.REPORTS;
import static org.preceptor.app.safety.Parser.REPORT_MODEL;
import static org.preceptor.app.safety.Parser.RUBRIC;
import static org.preceptor.app.safety.Parser.SCORES;
import static org.preceptor.app.safety.Parser.VIDEO;
import static org.preceptor.app.safety.Parser.WEIGHTS;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.preceptor.app.video.LongVideos;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.inference.api.Pretrained;

/**
 * An input beyond one of the limits in docs/formats.md.
 *
 * @param words what its refusal must say
 */
record OverLimit(String name, Parser parser, String words, Maker maker) {
  private static final int MB = 1 << 20;
  private static final String SHEET = "xl/worksheets/sheet1.xml";

  interface Maker {
    Path make(SoundFiles in) throws IOException;
  }

  static Stream<OverLimit> tables() {
    return Stream.of(
        new OverLimit(
            "text bytes", PHASES, "64 MB", in -> in.text("a.csv", "0".repeat(64 * MB + 1))),
        new OverLimit(
            "text rows",
            PHASES,
            "3000000 rows",
            in -> in.text("a.txt", "Frame\tPhase\n" + "0\tPreparation\n".repeat(3_000_000))),
        new OverLimit(
            "text columns",
            SCORES,
            "1000 columns",
            in -> in.text("a.csv", "case,overall\na,3\n" + "1,".repeat(1001))),
        new OverLimit(
            "one row",
            SCORES,
            "1000000 characters",
            in -> in.text("a.csv", "case,overall\na,3\n" + "1,".repeat(30 * MB))),
        new OverLimit(
            "late header",
            SCORES,
            "header",
            in -> in.text("a.csv", "a note\n".repeat(50) + "case,overall\na,3")),
        new OverLimit(
            "XLS or password",
            SCORES,
            "without a password",
            in ->
                in.write("a.xls", HexFormat.of().parseHex("d0cf11e0a1b11ae1" + "00".repeat(504)))),
        new OverLimit(
            "score rows",
            SCORES,
            "100000",
            in -> in.text("a.csv", "case,overall\n" + each(100_001, i -> "v" + i + ",3", "\n"))),
        new OverLimit(
            "case rows",
            CASES,
            "100000",
            in -> in.text("a.csv", "file,trainee\n" + each(100_001, i -> "v" + i + ",T", "\n"))),
        new OverLimit(
            "intervals",
            PHASES,
            "200000",
            in -> in.text("a.csv", "phase,start,end\n" + "Tie,0,1\n".repeat(200_001))),
        new OverLimit(
            "phase hours",
            PHASES,
            "48 hours",
            in -> in.text("a.csv", "phase,start,end\nTie,0,49:00:00")),
        new OverLimit("high frame rate", PHASES, "0.001 to 1000", in -> atRate(in, "1001")),
        new OverLimit("low frame rate", PHASES, "0.001 to 1000", in -> atRate(in, "0.0009")),
        new OverLimit(
            "name",
            SCORES,
            "200 characters",
            in -> in.text("a.csv", "case,overall\n" + "v".repeat(201) + ",3")),
        new OverLimit("workbook bytes", SCORES, "64 MB", in -> workbook(in, " ".repeat(65 * MB))),
        new OverLimit(
            "workbook cells",
            SCORES,
            "5000000 cells",
            in -> workbook(in, "<c/>".repeat(5_000_001))),
        new OverLimit(
            "workbook columns",
            SCORES,
            "1000 columns",
            in -> workbook(in, "<c r=\"ZZZZZZ1\"><v>1</v></c>")),
        new OverLimit(
            "report lines", REPORTS, "100000 lines", in -> in.text("a.txt", "a\n".repeat(30 * MB))),
        new OverLimit(
            "report words", REPORTS, "10000 words", in -> in.text("a.txt", "a ".repeat(30 * MB))),
        new OverLimit(
            "feature columns",
            FEATURES,
            "8192 columns",
            in -> in.write("a.npy", SoundFiles.npy("(1, 8193)"))),
        new OverLimit(
            "feature values",
            FEATURES,
            "100 million",
            in -> in.write("a.npy", SoundFiles.npy("(100001, 1000)"))),
        new OverLimit(
            "feature hours", FEATURES, "24 hours", in -> in.text("a.csv", "0,1\n2000000,1\n")),
        new OverLimit(
            "npy header",
            FEATURES,
            "header",
            in -> in.write("a.npy", HexFormat.of().parseHex("934e554d50590200ffffff7f"))));
  }

  static Stream<OverLimit> documents() {
    return Stream.of(
        new OverLimit("JSON depth", PHASES, "100 levels", in -> in.text("a.json", "[".repeat(MB))),
        new OverLimit(
            "JSON items",
            PHASES,
            "3000000 items",
            in -> in.text("a.json", "[" + "{},".repeat(20 * MB))),
        new OverLimit("XML depth", PHASES, "limit", in -> in.text("a.eaf", "<a>".repeat(101))),
        new OverLimit(
            "XML tags",
            PHASES,
            "3000000 tags",
            in -> in.text("a.eaf", "<a>" + "<b/>".repeat(15 * MB))),
        new OverLimit(
            "archived XML",
            PHASES,
            "64 MB",
            in -> in.write("a.zip", Zips.of(Map.of("annotations.xml", new byte[65 * MB])))),
        new OverLimit(
            "phases",
            PROCEDURE,
            "200",
            in ->
                edited(
                    in.of(PROCEDURE).get(0),
                    "\"phases\": \\[",
                    "$0"
                        + each(
                            201,
                            "{\"id\":\"p%1$d\",\"name\":\"p%1$d\",\"colour\":\"#000000\",\"description\":\"p\"},"
                                ::formatted,
                            ""))),
        new OverLimit(
            "rubric items",
            RUBRIC,
            "200 items",
            in ->
                edited(
                    in.of(RUBRIC).get(0),
                    "\"items\": \\[",
                    "$0" + each(201, "{\"name\":\"i%d\"},"::formatted, ""))),
        new OverLimit(
            "scale",
            RUBRIC,
            "0 to 100",
            in -> edited(in.of(RUBRIC).get(0), "\"max\": 5", "\"max\": 101")),
        new OverLimit(
            "archive's list",
            PACKAGE,
            "16 MB",
            in ->
                in.write(
                    "a.preceptor",
                    Zips.of(
                        IntStream.range(0, 300)
                            .boxed()
                            .collect(
                                Collectors.toMap(i -> i + "x".repeat(60_000), i -> new byte[0]))))),
        new OverLimit(
            "package bytes",
            PACKAGE,
            "128 MB",
            in -> in.write("a.preceptor", Zips.of(Map.of("package.json", new byte[129 * MB])))),
        new OverLimit(
            "package depth",
            PACKAGE,
            "damaged",
            in ->
                in.write(
                    "a.preceptor",
                    Zips.of(
                        Map.of("package.json", ("{\"a\":" + "[".repeat(MB)).getBytes(UTF_8))))));
  }

  static Stream<OverLimit> videos() {
    return Stream.of(
        new OverLimit("pixels", VIDEO, "8192 a side", in -> NumberedVideos.fixture("too-wide.mp4")),
        new OverLimit("frames", VIDEO, "5,184,000", in -> in.write("a.mp4", mp4(5_184_001, 1))),
        new OverLimit(
            "video hours", VIDEO, "48 hours", in -> in.write("a.mp4", mp4(49 * 60, 60 * 60))),
        new OverLimit(
            "MKV frames",
            VIDEO,
            "5,184,000",
            in -> LongVideos.matroska(in.text("a.mkv", ""), 5_200_000, 16)),
        new OverLimit(
            "MKV hours",
            VIDEO,
            "48 hours",
            in -> LongVideos.matroska(in.text("a.mkv", ""), 49 * 3600 * 25, 40)),
        new OverLimit(
            "TS frames",
            VIDEO,
            "5,184,000",
            in -> LongVideos.transportStream(in.text("a.ts", ""), 25 * 3600)));
  }

  static Stream<OverLimit> models() {
    return Stream.of(
        new OverLimit("model file bytes", MODEL_FILE, "8 GB", OverLimit::hugeModel),
        new OverLimit(
            "model JSON bytes",
            PHASE_MODEL,
            "16 MB",
            in -> in.text("model.json", " ".repeat(17 * MB))),
        new OverLimit(
            "model JSON items",
            PHASE_MODEL,
            "2000000 items",
            in -> in.text("model.json", "[" + "{},".repeat(5 * MB))),
        new OverLimit(
            "weights' header",
            WEIGHTS,
            "16 MB",
            in -> in.write("model.safetensors", SoundFiles.safetensors(" ".repeat(17 * MB)))),
        new OverLimit(
            "weights' depth",
            WEIGHTS,
            "100 levels",
            in -> in.write("model.safetensors", SoundFiles.safetensors("[".repeat(MB)))),
        new OverLimit(
            "shards",
            WEIGHTS,
            "100 files",
            in ->
                in.text(
                    Pretrained.INDEX_FILE,
                    "{\"weight_map\":{"
                        + each(101, "\"%1$d\":\"%1$d.safetensors\""::formatted, ",")
                        + "}}")),
        new OverLimit(
            "phase setting",
            PHASE_MODEL,
            "network.width",
            in -> edited(in.of(PHASE_MODEL).get(0), "(network.width\" : )\"\\d+", "$1\"1000000")),
        new OverLimit(
            "report setting",
            REPORT_MODEL,
            "decoder.depth",
            in -> edited(in.of(REPORT_MODEL).get(0), "(decoder.depth\" : )\"\\d+", "$1\"1000000")),
        new OverLimit(
            "encoder size",
            CLIP_ENCODER,
            "65536",
            in ->
                edited(in.of(CLIP_ENCODER).get(0), "\"hidden_size\": 8", "\"hidden_size\": 65537")),
        new OverLimit(
            "language size",
            LANGUAGE_MODEL,
            "1048576",
            in -> edited(in.of(LANGUAGE_MODEL).get(0), "32", "1048577")),
        new OverLimit(
            "language memory",
            LANGUAGE_MODEL,
            "GB",
            in ->
                edited(
                    in.of(LANGUAGE_MODEL).get(0),
                    "32, \"hidden_size\": 8",
                    "1000000, \"hidden_size\": 1000000")),
        new OverLimit(
            "tokenizer",
            LANGUAGE_MODEL,
            "64 MB",
            in -> language(in, "tokenizer.json", " ".repeat(65 * MB))),
        new OverLimit(
            "template bytes",
            LANGUAGE_MODEL,
            "256 KB",
            in -> language(in, "chat_template.jinja", " ".repeat(MB))),
        new OverLimit(
            "template depth",
            LANGUAGE_MODEL,
            "50 levels",
            in -> language(in, "chat_template.jinja", "{{" + "(".repeat(100_000) + "1}}")),
        new OverLimit(
            "template steps",
            LANGUAGE_MODEL,
            "10000 steps",
            in ->
                language(
                    in,
                    "chat_template.jinja",
                    "{% for i in range(999) %}".repeat(6) + "{% endfor %}".repeat(6))));
  }

  private static String each(int count, IntFunction<String> text, String between) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(between));
  }

  private static Path edited(Path file, String pattern, String replacement) throws IOException {
    return Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
  }

  private static Path atRate(SoundFiles in, String fps) throws IOException {
    in.text("videos.csv", "VideoID;Frames;FPS\n7;500;" + fps);
    return in.text("annotations.csv", "VideoID;FrameNo;Phase\n7;50;1");
  }

  private static Path language(SoundFiles in, String name, String text) throws IOException {
    in.of(LANGUAGE_MODEL);
    return in.text(name, text);
  }

  private static Path workbook(SoundFiles in, String row) throws IOException {
    Map<String, byte[]> entries = Zips.entries(Files.readAllBytes(in.of(SCORES).get(1)));
    entries.put(
        SHEET,
        ("<worksheet><sheetData><row r=\"1\">" + row + "</row></sheetData></worksheet>")
            .getBytes(UTF_8));
    return in.write("a.xlsx", Zips.of(entries));
  }

  /**
   * Its list claims 9 GB for the weights, in a ZIP64 field that is first written under a free id.
   */
  private static Path hugeModel(SoundFiles in) throws IOException {
    Map<String, byte[]> entries = Zips.entries(Files.readAllBytes(in.of(MODEL_FILE).get(0)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> each : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(each.getKey());
        entry.setExtra(HexFormat.of().parseHex("777708000000004002000000"));
        zip.putNextEntry(entry);
        zip.write(each.getValue());
      }
    }
    int name = bytes.toString(ISO_8859_1).lastIndexOf(Pretrained.WEIGHTS_FILE);
    ByteBuffer archive = ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    archive.putInt(name - 22, -1).putShort(name + Pretrained.WEIGHTS_FILE.length(), (short) 1);
    return in.write("huge.preceptor-model", archive.array());
  }

  /** An MP4 of one-byte frames, each of which lasts so many sixtieths of a second. */
  private static byte[] mp4(int frames, int ticks) {
    String entry = box("jpeg", numbers(0, 1, 0, 0, 0, 0, 16 << 16 | 16) + "\0".repeat(50));
    String table =
        box("stsd", numbers(0, 1) + entry)
            + box("stts", numbers(0, 1, frames, ticks))
            + box("stsc", numbers(0, 1, 1, frames, 1))
            + box("stsz", numbers(0, 1, frames))
            + box("stco", numbers(0, 1, 24));
    String media =
        box("mdhd", numbers(0, 0, 0, 60, frames * ticks, 0))
            + box("hdlr", numbers(0, 0) + "vide" + numbers(0, 0, 0, 0))
            + box("minf", box("stbl", table));
    return (box("ftyp", "isom" + numbers(0))
            + box("mdat", "\0".repeat(frames))
            + box("moov", box("trak", box("mdia", media))))
        .getBytes(ISO_8859_1);
  }

  private static String box(String type, String content) {
    return numbers(8 + content.length()) + type + content;
  }

  private static String numbers(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * values.length);
    bytes.asIntBuffer().put(values);
    return new String(bytes.array(), ISO_8859_1);
  }
}
