package org.preceptor.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.engine.RunOutlines;

/** The rules between Preceptor's packages, in all three modules. */
class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.preceptor");

  private static final String STORE = "org.preceptor.store..";
  private static final String INFERENCE = "org.preceptor.inference..";
  private static final String METRICS = "..inference.metrics..";
  private static final String PATH = "..inference.path..";
  private static final String APP = "org.preceptor.app..";
  private static final String WORKER = "org.preceptor.app.jobs.worker..";

  @Test
  void theStoreAndInferenceKnowNothingOfEachOtherOrOfTheApp() {
    noClasses()
        .that()
        .resideInAPackage(STORE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(INFERENCE, APP)
        .check(ALL);
    noClasses()
        .that()
        .resideInAPackage(INFERENCE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(STORE, APP)
        .check(ALL);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("org.preceptor.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void theDomainDependsOnTheJdkAlone() {
    allow("..store.domain..", "java..", "org.jspecify..");
    allow("..store.api..", "..store.domain..", "java..", "org.jspecify..");
  }

  @Test
  void theInferenceApiLoadsNoModelCode() {
    allow(
        "..inference.api..",
        "java..",
        "com.sun.management..",
        "org.jspecify..",
        "com.fasterxml.jackson..");
  }

  @Test
  void theMetricsAndThePathsLoadNoModelCode() {
    allow(METRICS, "java..", "org.apache.commons.math3..", "net.sf.extjwnl..");
    allow(PATH, "java..", "..inference.api..");
  }

  @Test
  void onlyNnSeesDjlAndTextItsTokenizer() {
    DescribedPredicate<JavaClass> tokenizer = resideInAPackage("ai.djl.huggingface.tokenizers..");
    confine(
        resideInAPackage("ai.djl..").and(DescribedPredicate.not(tokenizer)), "..inference.nn..");
    confine(tokenizer, "..inference.text..");
  }

  @Test
  void onlyVideoSeesFfmpeg() {
    confine(resideInAPackage("org.bytedeco.."), "..app.video..");
  }

  @Test
  void onlySqliteSeesSqlAndOnlyTheProjectOpensIt() {
    confine(
        resideInAnyPackage("java.sql..", "javax.sql..", "org.jdbi..", "org.sqlite.."),
        "..store.sqlite..");
    confine(resideInAPackage("..store.sqlite.."), "..store.sqlite..", "..workflow.project..");
  }

  @Test
  void onlyDownloadOpensAConnection() {
    confine(
        resideInAnyPackage("java.net.http..", "javax.net..", "org.apache.hc..")
            .or(
                DescribedPredicate.describe(
                    "sockets",
                    each ->
                        each.getName()
                            .matches(
                                "java\\.(net|nio\\.channels)\\..*(Socket|Datagram|Connection|Proxy).*"))),
        "..app.download..");
    noClasses()
        .that()
        .resideOutsideOfPackage("..app.download..")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "URL.open...",
                call ->
                    call.getTargetOwner().getName().equals("java.net.URL")
                        && call.getName().startsWith("open")))
        .check(ALL);
  }

  @Test
  void onlyTheWindowSeesJavaFx() {
    confine(
        resideInAnyPackage("javafx..", "atlantafx..", "org.controlsfx..", "org.kordamp.."),
        "..app.ui..",
        "..app.launch..");
  }

  @Test
  void nothingButLaunchDependsOnTheWindowOrTheCommandLine() {
    confine(resideInAPackage("..app.ui.."), "..app.ui..", "..app.launch..");
    confine(resideInAnyPackage("..app.cli..", "picocli.."), "..app.cli..", "..app.launch..");
  }

  @Test
  void onlyTheChildProcessReachesPastTheInferenceApiAndMetrics() {
    confine(
        resideInAPackage(INFERENCE)
            .and(DescribedPredicate.not(resideInAnyPackage("..inference.api..", METRICS, PATH)))
            // ForecastTest shows that this one loads no libtorch.
            .and(DescribedPredicate.not(type(RunOutlines.class))),
        INFERENCE,
        WORKER);
    noClasses()
        .that()
        .resideOutsideOfPackage(WORKER)
        .and()
        .doNotHaveSimpleName("JobCommand")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(WORKER)
        .check(ALL);
  }

  @Test
  void nothingIsReadByJavaSerialisation() {
    noClasses().should().dependOnClassesThat(type(ObjectInputStream.class)).check(ALL);
  }

  @Test
  void theThreeLayersShareEightTopics() {
    Stream<String> topics =
        Stream.of("project", "cases", "review", "benchmark", "exchange", "models", "train", "teach")
            .flatMap(topic -> Stream.of("ui", "workflow", "cli").map(layer -> layer + "." + topic));
    Stream<String> shared = Stream.of("ui.kit", "ui.desk", "ui.shell", "cli.terminal");
    classes()
        .that()
        .resideInAnyPackage("..app.ui..", "..app.workflow..", "..app.cli.*..")
        .should()
        .resideInAnyPackage(
            Stream.concat(topics, shared).map("..app.%s.."::formatted).toArray(String[]::new))
        .check(ALL);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            ALL.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void everyClassIsNamedForItsJob() {
    noClasses().should().haveNameMatching(".*(Utils?|Manager|Helper)").check(ALL);
  }

  private static void allow(String user, String... libraries) {
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat(resideInAPackage(user).or(resideInAnyPackage(libraries)))
        .check(ALL);
  }

  private static void confine(DescribedPredicate<JavaClass> library, String... users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(users)
        .should()
        .dependOnClassesThat(library)
        .check(ALL);
  }
}
