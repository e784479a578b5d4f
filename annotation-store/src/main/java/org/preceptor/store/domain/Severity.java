package org.preceptor.store.domain;

/** How much an event mattered. The wording is model-written, and awaits a surgeon's review. */
public enum Severity {
  MINOR("Minor", "Needed little or nothing to put right, and did not change the operation."),
  MODERATE("Moderate", "Needed extra steps or time to put right, with no lasting harm expected."),
  MAJOR("Major", "Changed the operation or the care after it, or may cause lasting harm.");

  private final String title;
  private final String anchor;

  Severity(String title, String anchor) {
    this.title = title;
    this.anchor = anchor;
  }

  public String title() {
    return title;
  }

  public String anchor() {
    return anchor;
  }
}
