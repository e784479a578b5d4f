package org.preceptor.app.ui.review.report;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.report.Report;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.review.ExportReport;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.SignedReport;

/** Signing, which waits for the rater to confirm their name, and the report's export. */
final class SignViewModel {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneId.systemDefault());

  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  /** The signed reports that the rater may print, the first first. */
  final ObservableList<SignedReport> versions = FXCollections.observableArrayList();

  private final BooleanProperty confirming = new SimpleBooleanProperty();
  private final BooleanProperty exporting = new SimpleBooleanProperty();
  private final FactsViewModel facts;
  private final OwnAssessment own;
  private final Desk desk;
  private String stillToScore = "";

  SignViewModel(Desk desk, OwnAssessment own) {
    this.desk = desk;
    this.own = own;
    facts = new FactsViewModel(desk, own);
    facts.onShow.bind(confirming);
    // What is confirmed is what was on show when the question was asked.
    own.form()
        .subscribe(
            (was, now) -> {
              confirming.set(false);
              desk.services().notices().withdraw(stillToScore);
            });
    own.form()
        .map(
            now ->
                now.map(
                    open ->
                        List.of(
                            open.sitting().subject().id(),
                            open.sitting().rater(),
                            open.assessment().signedAt())))
        .subscribe((was, now) -> readVersions(() -> {}));
  }

  static String title(SignedReport version) {
    return "As signed by %s, %s"
        .formatted(version.rater().name(), MINUTE.format(version.signedAt()));
  }

  ObservableValue<Boolean> confirming() {
    return confirming;
  }

  ObservableValue<Boolean> exporting() {
    return exporting;
  }

  ObservableValue<Boolean> signed() {
    return own.form().map(now -> now.filter(open -> open.assessment().isSigned()).isPresent());
  }

  ObservableValue<String> rater() {
    return own.form().map(now -> now.map(open -> open.sitting().rater().name()).orElse(""));
  }

  /** What stands between the form and a signature, or when it was signed. */
  ObservableValue<String> standing() {
    return own.form().map(now -> now.map(SignViewModel::standing).orElse(""));
  }

  /** Where the case contradicts the narrative that is about to be signed, as after a new score. */
  ObservableValue<String> contradictions() {
    return Bindings.createStringBinding(
        () -> confirming.get() ? contradictionsNow() : "", confirming, facts.standing);
  }

  private String contradictionsNow() {
    Optional<CaseWork> stored = desk.openCase().work().getValue();
    Stream<String> contradicted =
        own
            .form()
            .getValue()
            .flatMap(
                form ->
                    stored.map(work -> form.contradictions(form.assessment().narrative(), work)))
            .orElse(List.of())
            .stream()
            .map(flag -> "%s Your narrative says: %s".formatted(flag.reason(), flag.sentence()));
    Stream<String> outdated =
        facts.standing.getValue() == FactsViewModel.Standing.OUTDATED
            ? Stream.of("The case has changed since you added the draft. Update it under Report.")
            : Stream.empty();
    return Stream.concat(outdated, contradicted).collect(Collectors.joining("\n\n"));
  }

  /** Asks the rater to confirm their name, or says what they must still score. */
  void ask() {
    desk.fullScreen().set(false);
    Optional<Form> form = own.form().getValue().filter(open -> !open.assessment().isSigned());
    List<String> left = form.map(Form::unanswered).orElse(List.of());
    if (!left.isEmpty()) {
      stillToScore =
          "Before signing, score these or mark them not assessable: "
              + String.join(", ", left)
              + ".";
      desk.services().notices().problem(stillToScore);
    }
    // The preview is printed from the store.
    desk.flush();
    confirming.set(form.isPresent() && left.isEmpty());
  }

  void cancel() {
    confirming.set(false);
  }

  void confirm() {
    if (confirming.get()) {
      confirming.set(false);
      own.sign();
    }
  }

  /**
   * The report that the rater signed, or their work as it stands, or else whatever was signed last.
   */
  void export() {
    withUsualVersion(this::export);
  }

  /** Hands on the same report as {@link #export()} writes, for the trainee's page. */
  void share(Consumer<Report> taker) {
    withUsualVersion(
        version -> own.form().getValue().ifPresent(form -> read(form, version, taker, () -> {})));
  }

  /** As much of a case as the rater may see. */
  UnaryOperator<CaseWork> shownTo(Form form) {
    boolean blind = desk.blindMode().worn().get();
    return work ->
        blind
            ? Blinding.of(work, form.sitting().rater())
            : form.admitsDraft() ? work : work.withoutDrafts();
  }

  /** A report shows any draft in its work that the rater may see. */
  void noteAnyDraftSeen(Form form, CaseWork printed) {
    if (form.admitsDraft() && printed.latestReport().isPresent()) {
      own.noteDraftSeen();
    }
  }

  private void withUsualVersion(Consumer<Optional<SignedReport>> next) {
    // A signature that has just been given is still on its way to the store.
    readVersions(
        () ->
            own.form()
                .getValue()
                .ifPresent(
                    mine ->
                        next.accept(
                            versions.stream()
                                .filter(each -> mine.isBlank() || each.seals(mine.assessment()))
                                .reduce((earlier, later) -> later))));
  }

  /** A signed version or, with none, the case as it stands. */
  void export(Optional<SignedReport> version) {
    Optional<Form> form = own.form().getValue();
    if (form.isPresent() && !exporting.get()) {
      desk.services()
          .files()
          .reportToSave(form.get().sitting().subject().label() + "-report.pdf")
          .ifPresent(file -> export(form.get(), version, file));
    }
  }

  /** The case is read in turn with the saves, and then printed without holding them up. */
  private void export(Form form, Optional<SignedReport> version, Path file) {
    Services services = desk.services();
    version
        .map(SignedReport::work)
        .or(desk.openCase().work()::getValue)
        .ifPresent(printed -> noteAnyDraftSeen(form, printed));
    exporting.set(true);
    Runnable ended = () -> exporting.set(false);
    read(
        form,
        version,
        report ->
            services
                .slow()
                .call(
                    () ->
                        new ExportReport(desk.project())
                            .write(
                                report, Destination.of(desk.project(), file, Destination.AGREED)),
                    warnings -> {
                      ended.run();
                      services.notices().goodNews("Saved the report as " + file + ".");
                      services.notices().problems(warnings);
                    },
                    ended),
        ended);
  }

  private void read(
      Form form, Optional<SignedReport> version, Consumer<Report> next, Runnable failed) {
    UnaryOperator<CaseWork> shown = shownTo(form);
    desk.flush();
    desk.services()
        .inOrder()
        .call(
            () ->
                version
                    .map(Report::of)
                    .orElseGet(
                        () ->
                            Report.unsigned(
                                desk.project().store().work().on(form.sitting().subject().id())))
                    .showing(shown),
            next,
            failed);
  }

  private void readVersions(Runnable next) {
    versions.clear();
    Optional<ReviewSession> sitting = desk.openCase().sitting().getValue();
    boolean blind = desk.blindMode().worn().get();
    sitting.ifPresent(
        open ->
            desk.services()
                .inOrder()
                .call(
                    () -> desk.project().store().signedReports().of(open.subject().id()),
                    all -> {
                      if (sitting.equals(desk.openCase().sitting().getValue())) {
                        versions.setAll(
                            all.stream()
                                .filter(each -> !blind || each.rater().is(open.rater()))
                                .toList());
                        next.run();
                      }
                    }));
  }

  private static String standing(Form open) {
    int left = open.unanswered().size();
    return open.assessment()
        .signedAt()
        .map(time -> "Signed " + DAY.format(time))
        .orElse(left == 0 ? "Ready to sign" : left + " left to score");
  }
}
