package org.preceptor.app.ui.shell;

/** What can fill the window under its header. Each belongs to one of the header's places. */
enum Screen {
  REVIEW("Review", "Review"),
  TRAINEES("Trainees", "Trainees"),
  TEACH("Teach", "Teach"),
  BENCHMARK("Benchmark", "Research"),
  TRAINING("Training", "Research"),
  MODELS("Models", "Research"),
  SETUP("Set-up", "Project");

  final String title;
  final String place;

  Screen(String title, String place) {
    this.title = title;
    this.place = place;
  }
}
