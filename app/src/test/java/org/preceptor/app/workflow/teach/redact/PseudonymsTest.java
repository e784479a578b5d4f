package org.preceptor.app.workflow.teach.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.Case;

class PseudonymsTest extends InAClassroom {
  @Test
  void aKnownNameIsReplacedHoweverItIsTyped() {
    Case subject = room.add("Plantedfile_0412", 2);
    room.project
        .store()
        .cases()
        .save(subject.withTrainee("Dr Givénname Familyname"), Classroom.RATER);
    room.rate(subject, 3);
    Pseudonyms names = Pseudonyms.of(room.project);

    Map.of(
            "Dr. GIVENNAME familyname clips", "Trainee A clips",
            "Familyname's grip", "Trainee A's grip",
            "Familyname, Give\u0301nname: 2", "Trainee A: 2",
            "familyname2024", "Trainee A2024",
            "From plantedfile 0412.mp4, said rater_a", "From Case A, said Rater A",
            "See /mnt/ward 3/bed 4.mov or C:\\Ward\\bed.avi now", "See [file] or [file] now",
            "A dr and/or trainee at 1/2/3, </b>", "A dr and/or trainee at 1/2/3, </b>",
            "Familynames", "Familynames")
        .forEach((typed, shown) -> assertThat(names.within(typed)).isEqualTo(shown));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Will Long    | He will need a port. It was too long. Will it hold? | He will need a port. It was too long. Will it hold?
          Will Long    | Will Long led, and I told Long so. Will was calm.   | Trainee A led, and I told Trainee A so. Trainee A was calm.
          Will Long    | A Long Cystic Duct                                  | A Long Cystic Duct
          Jing He      | He did well, as Dr He does. Jing will learn.        | He did well, as Trainee A does. Trainee A will learn.
          Sue Young    | Young, Sue: a young patient. Young's grip.          | Trainee A: a young patient. Trainee A's grip.
          Sue Young    | Young patients heal; dr young knows.                | Young patients heal; Trainee A knows.
          Hartmann     | Hartmann held Hartmann's pouch.                     | Trainee A held Hartmann's pouch.
          Familyname   | Mrs Other Familyname is next.                       | Mrs [name] is next.
          Soon         | Clip, cut and so on.                                | Clip, cut and so on.
          Placeholder  | Mrs O'Unknown, MRN 0000000, NHS no. 000 000 0000.   | Mrs [name], MRN [number], NHS no. [number].
          """)
  void onlyWhatIsUsedAsANameIsReplaced(String trainee, String typed, String shown) {
    assertThat(knowing(trainee).within(typed)).isEqualTo(shown);
  }

  @Test
  void whatIsKeptInDoubtIsListedFirstAndAskedAbout() {
    Pseudonyms names = knowing("Sue Young");
    TextReview review =
        new TextReview(
            names.mentions(
                "A young man. Sue Young led. Young led on 3 March 2019, 04/03/19, bed 0000000."));

    assertThat(review.mentions())
        .extracting(each -> each.verdict() + " " + each.words())
        .containsExactly(
            "DOUBTFUL Young",
            "DOUBTFUL 3 March 2019",
            "DOUBTFUL 04/03/19",
            "DOUBTFUL 0000000",
            "REPLACED Sue Young",
            "ORDINARY young");
    assertThat(review.lines()).contains("\"Sue Young\" becomes \"Trainee A\": Sue Young led.");
    assertThat(review.question()).get().asString().contains("4 passages");
    assertThat(new TextReview(names.mentions("young did well")).question()).isPresent();
    assertThat(names.mentions("Scores 3/4/5 at 10.30, 2 may slip, 0.000001 mm")).isEmpty();
  }

  @Test
  void onePersonHasOneCodeAndASharedSurnameIsNeithers() {
    Pseudonyms names = knowing("J. Familyname", "J Familyname", "Other Familyname");

    assertThat(names.trainee("J. Familyname"))
        .isEqualTo(names.trainee("J Familyname"))
        .isEqualTo(names.within("J. Familyname"))
        .isNotEqualTo(names.trainee("Other Familyname"));
    assertThat(names.within("Familyname led")).isEqualTo("[name] led");
  }

  private Pseudonyms knowing(String... trainees) {
    List<Case> cases = Team.add(room.project, trainees.length, 1);
    for (int i = 0; i < trainees.length; i++) {
      room.project.store().cases().save(cases.get(i).withTrainee(trainees[i]), Classroom.RATER);
    }
    return Pseudonyms.of(room.project);
  }

  @Test
  void aNameIsFoundInAScriptWithoutSpaces() {
    room.project.store().cases().save(room.add("one", 2).withTrainee("수련의일"), Classroom.RATER);
    assertThat(Pseudonyms.of(room.project).within("수련의일의 수술")).isEqualTo("Trainee A의 수술");
  }

  @Test
  void aCaseKeepsItsPseudonymWhenOthersAreAddedBeforeIt() {
    Case later = room.add("video9", 2);
    assertThat(Pseudonyms.of(room.project).nameOf(later)).isEqualTo("Case A");
    Case earlier = room.add("video1", 3);
    Pseudonyms names = Pseudonyms.of(room.project);
    assertThat(List.of(names.nameOf(later), names.nameOf(earlier)))
        .containsExactly("Case A", "Case B");
  }
}
