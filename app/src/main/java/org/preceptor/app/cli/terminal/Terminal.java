package org.preceptor.app.cli.terminal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/** How a command talks to its caller: the result on standard output, all else on standard error. */
public final class Terminal {

  private final Streams streams;
  private final Home home;
  private final Display display;
  private final boolean json;
  private final boolean yes;
  private final ProgressBar progress;
  private boolean rejectedInput;

  public Terminal(Streams streams, Home home, Display display, boolean json, boolean yes) {
    this.streams = streams;
    this.home = home;
    this.display = display;
    this.json = json;
    this.yes = yes;
    this.progress = new ProgressBar(streams.err(), streams.interactive(), System::nanoTime);
  }

  public Home home() {
    return home;
  }

  /** Whom the history names for a command's edits. */
  public Author.Person rater() {
    return home.settings().rater();
  }

  public PretrainedWeights weights() {
    return new PretrainedWeights(home.downloads(), System.getenv());
  }

  /** What has been printed is sent first, since the window may stay open for hours. */
  public Display display() {
    streams.out().flush();
    streams.err().flush();
    return display;
  }

  /** Prints the command's one result: a record or a map with {@code --json}, or else the text. */
  public void result(Object document, String text) {
    progress.close();
    String printed =
        json
            ? Uncheck.apply(mapper()::writeValueAsString, document)
            : printable(text).stripTrailing();
    streams.out().println(printed);
  }

  /** Not a constant, which would slow the start of every command and of the window. */
  private static ObjectMapper mapper() {
    return JsonMapper.builder()
        .addModule(new Jdk8Module())
        .addModule(new SimpleModule().addSerializer(Path.class, ToStringSerializer.instance))
        .enable(SerializationFeature.INDENT_OUTPUT)
        .build();
  }

  /** Says something that is not the result. */
  public void note(String sentence) {
    progress.close();
    streams.err().println(printable(sentence));
  }

  /** Reports bad input that the command carried on past. It will exit with 2. */
  public void reject(String sentence) {
    note(sentence);
    rejectedInput = true;
  }

  public boolean rejectedInput() {
    return rejectedInput;
  }

  /** Asks a question that {@code --yes} answers. With nobody there to answer, it is bad input. */
  public boolean confirm(String question) {
    if (yes) {
      return true;
    }
    if (!streams.interactive()) {
      throw new BadInputException(question + " Run it again with --yes to agree.");
    }
    progress.close();
    streams.err().print(question + " [y/N] ");
    streams.err().flush();
    String answer = Uncheck.get(streams.in()::readLine);
    return answer != null && Set.of("y", "yes").contains(Names.key(answer));
  }

  /** The command's one progress bar, which makes way whenever something else is printed. */
  public ProgressBar progress() {
    return progress;
  }

  /** Imported words must not be able to send commands to the terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", " ");
  }
}
