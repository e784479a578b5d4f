package org.preceptor.store.exchange.sheets;

import java.util.List;

/** What a person says about a case, in a form or in a column of a spreadsheet. */
public enum CaseField {
  ID("Id", "case id", "case", "case number", "case no", "case name", "id"),
  PROCEDURE("Procedure", "procedure", "operation", "procedure name", "surgery"),
  TRAINEE("Trainee", "trainee", "trainee id", "trainee name", "student", "resident", "operator"),
  YEAR(
      "Training year",
      "training year",
      "year of training",
      "trainee year",
      "pgy",
      "pgy level",
      "year"),
  DATE(
      "Date",
      "date",
      "operation date",
      "date of operation",
      "date of surgery",
      "surgery date",
      "procedure date"),
  DIFFICULTY("Difficulty", "difficulty", "case difficulty", "difficulty grade");

  private final String title;
  private final String headings;

  CaseField(String title, String... headings) {
    this.title = title;
    this.headings = String.join(",", headings);
  }

  public String title() {
    return title;
  }

  /** What sheets call it, the likeliest first. */
  List<String> headings() {
    return List.of(headings.split(",", -1));
  }
}
