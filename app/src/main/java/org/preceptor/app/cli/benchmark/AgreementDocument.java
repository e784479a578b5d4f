package org.preceptor.app.cli.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.Leniency;
import org.preceptor.store.agreement.MarkAgreement;
import org.preceptor.store.agreement.PhaseAgreement;
import org.preceptor.store.agreement.ScoreAgreement;
import org.preceptor.store.agreement.Statistic;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Names;

/** What {@code agreement --json} prints. A figure that is undefined is null, with its reason. */
final class AgreementDocument {
  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final Map<String, List<Double>> intervals = new LinkedHashMap<>();
  private final Map<String, String> undefined = new LinkedHashMap<>();

  private AgreementDocument() {}

  static Map<String, Object> of(Agreement agreement) {
    return new AgreementDocument()
        .put("raters", names(agreement.raters()))
        .put("total", scores(agreement.total()))
        .put("items", agreement.items().stream().map(AgreementDocument::scores).toList())
        .put("overall", scores(agreement.overall()))
        .put("phases", phases(agreement.phases()))
        .put("marks", agreement.marks().stream().map(AgreementDocument::marks).toList())
        .put("notes", agreement.notes())
        .done();
  }

  private static Map<String, Object> scores(ScoreAgreement scores) {
    AgreementDocument document =
        new AgreementDocument().put("name", scores.name()).put("cases", scores.cases());
    scores.iccs().forEach((form, icc) -> document.figure(Names.looseKey(form), icc));
    return document
        .figure("kappa", scores.kappa().plain())
        .figure("kappaLinear", scores.kappa().linear())
        .figure("kappaQuadratic", scores.kappa().quadratic())
        .figure("alpha", scores.alpha().interval())
        .figure("alphaOrdinal", scores.alpha().ordinal())
        .figure("alphaNominal", scores.alpha().nominal())
        .put("twoWayCases", scores.crossed().cases())
        .put("twoWayRaters", names(scores.crossed().raters()))
        .put("leniency", scores.leniency().stream().map(AgreementDocument::leniency).toList())
        .done();
  }

  private static Map<String, Object> leniency(Leniency leniency) {
    return new AgreementDocument()
        .put("rater", leniency.rater().name())
        .put("cases", leniency.cases())
        .figure("points", leniency.points())
        .done();
  }

  private static Map<String, Object> phases(PhaseAgreement phases) {
    Map<String, Object> starts = new LinkedHashMap<>();
    phases.starts().forEach((phase, offsets) -> starts.put(phase, offsets(offsets)));
    return new AgreementDocument()
        .put("cases", phases.cases())
        .figure("kappa", phases.kappa())
        .put("offsets", offsets(phases.offsets()))
        .put("unmatched", phases.unmatched())
        .put("starts", starts)
        .put("pairs", phases.pairs().stream().map(AgreementDocument::pair).toList())
        .done();
  }

  private static Map<String, Object> marks(MarkAgreement marks) {
    return new AgreementDocument()
        .put("lane", marks.what().lane())
        .put("label", marks.what().label())
        .put("cases", marks.cases())
        .put("seconds", marks.seconds())
        .figure("kappa", marks.kappa())
        .put("moments", marks.moments())
        .put("matched", marks.matched())
        .figure("matchedShare", marks.matchedShare())
        .put("tolerance", MarkAgreement.TOLERANCE.seconds())
        .done();
  }

  private static Map<String, Object> pair(PhaseAgreement.Pair pair) {
    return new AgreementDocument()
        .put("raters", names(List.of(pair.first(), pair.second())))
        .put("seconds", pair.seconds())
        .put("agreed", pair.agreed())
        .figure("kappa", pair.kappa())
        .done();
  }

  private static Map<String, Object> offsets(PhaseAgreement.Offsets offsets) {
    return new AgreementDocument()
        .put("boundaries", offsets.boundaries())
        .figure("median", offsets.median())
        .figure("mean", offsets.mean())
        .figure("ninetieth", offsets.ninetieth())
        .done();
  }

  private static List<String> names(List<Author> authors) {
    return authors.stream().map(Author::name).toList();
  }

  private AgreementDocument put(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  private AgreementDocument figure(String name, Statistic figure) {
    figure.interval().ifPresent(range -> intervals.put(name, List.of(range.low(), range.high())));
    if (figure instanceof Statistic.Undefined none) {
      undefined.put(name, none.reason());
    }
    return put(name, figure.value());
  }

  private Map<String, Object> done() {
    if (!intervals.isEmpty()) {
      put("intervals", intervals);
    }
    if (!undefined.isEmpty()) {
      put("undefined", undefined);
    }
    return fields;
  }
}
