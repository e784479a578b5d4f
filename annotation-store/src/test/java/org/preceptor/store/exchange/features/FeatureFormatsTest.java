package org.preceptor.store.exchange.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.features.Features;
import org.preceptor.store.text.AtomicFile;

class FeatureFormatsTest {
  private static final FrameClock AT_25 = FrameClock.at(25);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Frame\tHook\tBag\n0\t1\t0.5\n25\t0\t-2\n",
        "\uFEFFFrame,Hook,Bag\r\n0,1,0.5\r\n25,0,-2\r\n",
        "Tools of case 1;;\n;;\nFrame;Hook;Bag;\n0;1;0,5;\n;;\n25;0;-2,0;\n",
        "\"Frame\",\"Hook\",\"Bag\"\n25,FALSE,-2\n0,TRUE,\"0,5\"\n0,1,.5\n",
        "# Frame Hook Bag\n0.0e+00  1.0e+00 5.0e-01\n2.5e+01  0 -2\n",
        "Frame,Hook,Bag\n-,-,-\n0,1,0.5\n25,0,−2",
        ",Hook,Bag\n0,1,0.5\n25,0,-2",
        "Hook,Bag,Frame\n1,0.5,0\n0,-2,25",
        ",Hook,Frame,Bag\n0,1,0,0.5\n1,0,25,-2"
      })
  void aTableReadsTheSameHoweverItWasSaved(String text) {
    Features features = table(text);

    assertThat(features.outline()).isEqualTo(new FeatureShape(List.of("Hook", "Bag"), 2, 1));
    assertThat(features.values()).containsExactly(1, 0.5f, 0, -2);
  }

  @Test
  void aRowHoldsThroughAGapAndTheFirstStandsForTheStart() {
    assertThat(table("25,1\n50,2\n100,3\n125,4\n").values()).containsExactly(1, 1, 2, 2, 3, 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Frame,a/0,1/25,NaN | f.csv, row 3: "NaN", in the column "a", is not a finite number.
          Frame,a/0,1e99 | f.csv, row 2: "1e99", in the column "a", is not a finite number.
          Frame,a,b/0,1,1/25,1 | f.csv, row 3: the column "b" has no number.
          0,1/0,2 | f.csv, row 2: frame 0 has other numbers in an earlier row.
          0,1/0.5,2 | f.csv, row 2: "0.5" is not a frame number
          Frame,a/O,1/25,2 | f.csv, row 2: "O" is not a frame number
          O,1/25,2 | f.csv, row 1: "O" is not a frame number
          Frame,a,b/,1,0/25,1,1 | f.csv, row 2: "" is not a frame number
          Index,Frame/0,0/1,25 | f.csv, row 1: more than one column is headed as the frame's number
          Seconds,a/0,1 | f.csv, row 1: the first column must count frames
          0,1/1,1/900,1 | f.csv: Its rows are usually 1 frames apart, so 901 would reach
          Frame,a | f.csv holds no features.
          """)
  void aFaultInATableIsNamedWithItsPlace(String rows, String message) {
    assertThatThrownBy(() -> table(rows.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  /** The bytes are those of 1, 2, 3 and 4 in IEEE 754 or as integers. */
  @ParameterizedTest
  @CsvSource({
    "<f4, False, 0000803f000000400000404000008040",
    ">f4, True, 3f800000404000004000000040800000",
    "<f2, False, 003c004000420044",
    "<f8, False, 000000000000f03f000000000000004000000000000008400000000000001040",
    "|u1, False, 01020304",
    "<i8, False, 0100000000000000020000000000000003000000000000000400000000000000"
  })
  void anArrayReadsTheSameInAnyTypeAndOrder(String type, String byColumn, String hex) {
    Features features = array(npy(type, byColumn, "(2, 2)", hex));

    assertThat(features.outline()).isEqualTo(new FeatureShape(List.of("1", "2"), 2, 25));
    assertThat(features.values()).containsExactly(1, 2, 3, 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          |O; (1, 1); 00; It must hold plain numbers
          <f4; (1, 1, 1); 0000803f; Its shape must be (frames, features).
          <f4; (0, 3); 00; It holds no features.
          <f4; (99999999999, 768); 00; The limits are 8192 columns
          <f4; (2, 2); 0000803f; is cut short
          <f4; (2,); 0000803f0000c07f; The value at [1, 0] is not a finite number.
          """)
  void aFaultInAnArrayIsNamed(String type, String shape, String hex, String message) {
    assertThatThrownBy(() -> array(npy(type, "False", shape, hex)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("f.npy", message);
  }

  @Property(seed = "4", tries = 200)
  void aDamagedFileIsReadOrRefusedByName(@ForAll Random random, @ForAll boolean binary)
      throws IOException {
    byte[] bytes =
        binary
            ? npy("<f2", "False", "(2, 2)", "003c004000420044")
            : "Frame,a,b\n0,1,0.5\n25,0,-2\n50,1,1\n".getBytes(UTF_8);
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(128);
    Path file = Files.write(Files.createTempFile("damaged", binary ? ".npy" : ".csv"), bytes);
    try {
      assertThat(FeatureFormats.read(file, AT_25).values()).isNotEmpty().doesNotContain(Float.NaN);
    } catch (BadInputException refused) {
      assertThat(refused).hasMessageContaining("damaged");
    } finally {
      Files.delete(file);
    }
  }

  private Features table(String text) {
    AtomicFile.write(folder.resolve("f.csv"), text);
    return FeatureFormats.read(folder.resolve("f.csv"), AT_25);
  }

  private Features array(byte[] bytes) {
    AtomicFile.write(folder.resolve("f.npy"), bytes);
    return FeatureFormats.read(folder.resolve("f.npy"), AT_25);
  }

  private static byte[] npy(String type, String byColumn, String shape, String hex) {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': %s, }".formatted(type, byColumn, shape);
    String padded = header + " ".repeat(117 - header.length()) + "\n";
    HexFormat digits = HexFormat.of();
    return digits.parseHex("934e554d505901007600" + digits.formatHex(padded.getBytes(UTF_8)) + hex);
  }
}
