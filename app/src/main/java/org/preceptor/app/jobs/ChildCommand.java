package org.preceptor.app.jobs;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts this program again, on a job's folder. */
final class ChildCommand {
  /** A name, not a class, because the launcher depends on this package. */
  static final ChildCommand THIS_PROGRAM = new ChildCommand("org.preceptor.app.launch.Main");

  /** The system property that gives the child's Java one more option, which prevails. */
  private static final String EXTRA_OPTION = "preceptor.job.option";

  /** The system property that lowers the child's priority, wherever {@link #NICE} exists. */
  private static final String GIVES_WAY = "preceptor.job.nice";

  private static final Path NICE = Path.of("/usr/bin/nice");

  /** The variable that names an Apptainer image, for a Linux too old to run jobs itself. */
  private static final String CONTAINER = "PRECEPTOR_CONTAINER";

  private final String mainClass;
  private final Charset codePage;
  private final Map<String, String> inherited;

  ChildCommand(String mainClass) {
    this(mainClass, Charset.forName(System.getProperty("native.encoding")), System.getenv());
  }

  /** Java's launcher reads its arguments in {@code codePage}. */
  ChildCommand(String mainClass, Charset codePage, Map<String, String> inherited) {
    this.mainClass = mainClass;
    this.codePage = codePage;
    this.inherited = inherited;
  }

  /**
   * Starts the child. Its standard input is a pipe that is kept open: the system closes it when
   * this process ends, however that happens, and so tells the child to stop.
   */
  Process start(JobFolder folder) throws IOException {
    List<String> command = new ArrayList<>();
    if (Boolean.getBoolean(GIVES_WAY) && Files.isExecutable(NICE)) {
      command.add(NICE.toString());
    }
    command.addAll(program(folder));
    command.addAll(List.of("job", asTheChildSeesIt(folder).path().toString(), "--attached"));
    // Only a crashing JVM writes to standard output, and it names the project's folder.
    ProcessBuilder child =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(folder.console().toFile());
    if (!canSpell(folder)) {
      child.directory(folder.path().toFile());
    }
    child.environment().putAll(environment(folder));
    return child.start();
  }

  /** The words that start the program, up to its arguments. */
  List<String> program(JobFolder folder) throws IOException {
    JobFolder seen = asTheChildSeesIt(folder);
    // The options go in a file because a class path can pass Windows' limit on a command's length.
    Files.write(
        folder.javaOptions(), options(seen).stream().map(ChildCommand::quoted).toList(), codePage);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return Stream.concat(container(folder), Stream.of(java, "@" + seen.javaOptions(), mainClass))
        .toList();
  }

  /** On Windows a path such as {@code Łódź} can reach Java only as the folder that it starts in. */
  private JobFolder asTheChildSeesIt(JobFolder folder) {
    return canSpell(folder) ? folder : new JobFolder(Path.of("."));
  }

  private boolean canSpell(JobFolder folder) {
    return codePage.newEncoder().canEncode(folder.path().toString());
  }

  private Stream<String> container(JobFolder folder) throws IOException {
    String image = inherited.getOrDefault(CONTAINER, "");
    if (image.isBlank() || inherited.containsKey("APPTAINER_CONTAINER")) {
      return Stream.empty();
    }
    String file = Path.of(image).toAbsolutePath().toString();
    return folder.readOrder().compute().mayUseCuda()
        ? Stream.of("apptainer", "exec", "--nv", file)
        : Stream.of("apptainer", "exec", file);
  }

  /** What the child needs besides this process's own environment. */
  Map<String, String> environment(JobFolder folder) throws IOException {
    JobOrder order = folder.readOrder();
    Map<String, String> variables = new TreeMap<>();
    // Left to itself, glibc gives every large tensor back to the system and then faults it in
    // again.
    variables.put("MALLOC_MMAP_THRESHOLD_", Integer.toString(32 << 20));
    variables.put("MALLOC_TRIM_THRESHOLD_", Integer.toString(512 << 20));
    // libtorch's threads spin while they wait for each other, which on a busy machine wastes most
    // of it.
    variables.put("GOMP_SPINCOUNT", "2000");
    if (order.draftsWithLanguageModel()) {
      // A token is a hundred short products, between which a thread should not fall asleep.
      variables.put("GOMP_SPINCOUNT", "30000");
      // With large tensors on huge pages, the loaded model takes a third less memory.
      variables.put("THP_MEM_ALLOC_ENABLE", "1");
    }
    // Otherwise a recent NVIDIA GPU rounds a 32-bit convolution's inputs to 10 bits.
    variables.put("NVIDIA_TF32_OVERRIDE", "0");
    // Apple's GPUs lack a few operators, which the CPU then supplies.
    variables.put("PYTORCH_ENABLE_MPS_FALLBACK", "1");
    variables.keySet().removeAll(inherited.keySet());
    // Otherwise DJL reports usage, probes a cloud metadata address and downloads libraries.
    variables.put("OPT_OUT_TRACKING", "true");
    variables.put("DJL_OFFLINE", "true");
    Optional<Path> libtorch = order.compute().libtorch();
    if (libtorch.isPresent()) {
      variables.put("PYTORCH_LIBRARY_PATH", libtorch.get().toString());
      // Windows looks on the path for the libraries that a library needs.
      variables.put(
          "PATH",
          libtorch.get() + File.pathSeparator + Objects.toString(System.getenv("PATH"), ""));
    }
    return variables;
  }

  private static List<String> options(JobFolder folder) {
    Stream<String> usual =
        Stream.of(
            // Tensors live outside the heap, so leave them half of the memory.
            "-XX:MaxRAMPercentage=50",
            // No collector threads to compete with libtorch's, and frequent small collections,
            // which are what frees direct buffers.
            "-XX:+UseSerialGC",
            "-XX:MaxNewSize=128m",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:ErrorFile=" + folder.crashReport().toString().replace("%", "%%"),
            // A core dump would hold a patient's video.
            "-XX:-CreateCoredumpOnCrash",
            // Ctrl-C reaches the child too. It should die at once, and not unload libtorch
            // while that is in use.
            "-Xrs",
            "-Djava.awt.headless=true",
            "-Dfile.encoding=UTF-8",
            "-cp",
            classPath());
    return Stream.concat(usual, Stream.ofNullable(System.getProperty(EXTRA_OPTION))).toList();
  }

  private static String classPath() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(joining(File.pathSeparator));
  }

  private static String quoted(String option) {
    return '"' + option.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
