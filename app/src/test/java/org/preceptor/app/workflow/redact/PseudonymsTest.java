package org.preceptor.app.workflow.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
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
