package org.preceptor.app.workflow.review.draft;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A kind of fact, with the fields that a template's line about it may use. */
enum DraftTopic {
  OVERALL("overall", "procedure score anchor nearing below"),
  AUTONOMY("autonomy", "level anchor showAndTell activeHelp passiveHelp supervisionOnly"),
  PHASE_AUTONOMY("phaseAutonomy", "level anchor each name title"),
  HIGHEST("highest", "score again each name title anchor nearing below"),
  SCORE("score", "score again each name title anchor nearing below"),
  LOWEST("lowest", "score again each name title anchor nearing below"),
  UNASSESSABLE("unassessable", "each name title"),
  STRENGTH("strength", "when words phase item"),
  IMPROVEMENT("improvement", "when words phase item"),
  NOTE("note", "when words phase item"),
  PAST_GOAL("pastGoal", "words met"),
  GOALS("goals", "each words"),
  OPERATION("operation", "model marker partial length longest"),
  PHASES("phases", "model each name title length resumed"),
  TAKEOVERS("takeovers", "times timed each when"),
  INSTRUMENTS("instruments", "model each name title"),
  UNSEEN("unseen", "model each name title"),
  CHECK("check", "name title achieved notAchieved bailedOut undecided score"),
  CRITERION("criterion", "name title score anchor"),
  EVENT("event", "model name title times more each when severity words"),
  UNEVENTFUL("uneventful", "");

  private final String key;
  private final String fields;

  DraftTopic(String key, String fields) {
    this.key = key;
    this.fields = fields.replace("each", "each several then or");
  }

  static Optional<DraftTopic> named(String key) {
    return Stream.of(values()).filter(each -> each.key.equals(key)).findFirst();
  }

  String key() {
    return key;
  }

  List<String> fields() {
    return Stream.of(fields.split(" ", -1)).filter(name -> !name.isEmpty()).toList();
  }
}
