package org.preceptor.app.workflow.cases.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.sheets.CaseField;

/** What the folders around a video say about it, as in {@code Trainee 1 PGY3/2026-03-04}. */
final class FolderNames {
  private static final Pattern DATE =
      Pattern.compile(
          "(?<!\\d)(?:(?:19|20)\\d\\d([-_.]?)[01]\\d\\1[0-3]\\d(?=\\d{6}(?!\\d)|\\D|$)|\\d\\d?([-_.])\\d\\d?\\2(?:19|20)\\d\\d(?!\\d))");
  private static final Pattern YEAR =
      Pattern.compile("(?i)(?<![\\p{L}\\d])(?:pgy|st|year)[-_ ]?(\\d\\d?)(?![\\p{L}\\d])");

  /** Folders that recorders and people make, and that name nobody. */
  private static final Pattern NOBODY =
      Pattern.compile(
          "(?i)\\P{L}*|dcim|\\d{3}[a-z_]{5}|video_ts|private|avchd|bdmv|stream|m4root|desktop|downloads|documents|(videos?|clips?|movies?|recordings?|cases?|usb)[-_"
              + " ]*\\d*");

  private FolderNames() {}

  /** The trainee is the first folder that says nothing else, or failing that the dropped one. */
  static CaseForm read(ProposedCase.Source video, List<Procedure> procedures) {
    List<String> folders = new ArrayList<>();
    Optional.ofNullable(video.root().relativize(video.path()).getParent())
        .ifPresent(between -> between.forEach(name -> folders.add(name.toString())));
    Optional.ofNullable(video.root().getFileName()).ifPresent(name -> folders.add(name.toString()));
    CaseForm found = CaseForm.BLANK;
    for (String folder : folders) {
      found = found.over(read(folder, procedures));
    }
    // The recorder's own date is that of the operation; a folder's may be that of the copying.
    return dated(VideoNames.stem(video.name())).over(found);
  }

  private static CaseForm read(String folder, List<Procedure> procedures) {
    CaseForm form = dated(folder);
    Matcher year = YEAR.matcher(DATE.matcher(folder).replaceFirst(""));
    if (year.find()) {
      form = form.with(CaseField.YEAR, year.group(1));
    }
    String rest =
        Names.tidy(
            year.replaceFirst("")
                .replace("()", "")
                .replace('_', ' ')
                .replaceAll("^[-, ]+|[-, ]+$", ""));
    Optional<Procedure> procedure = CaseForm.named(rest, procedures);
    if (procedure.isPresent()) {
      return form.with(CaseField.PROCEDURE, procedure.get().name());
    }
    return NOBODY.matcher(folder).matches() || NOBODY.matcher(rest).matches()
        ? form
        : form.with(CaseField.TRAINEE, rest);
  }

  private static CaseForm dated(String name) {
    Matcher date = DATE.matcher(name);
    return date.find() ? CaseForm.BLANK.with(CaseField.DATE, date.group()) : CaseForm.BLANK;
  }
}
