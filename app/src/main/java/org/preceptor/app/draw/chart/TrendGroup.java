package org.preceptor.app.draw.chart;

import java.util.List;

/** Trends that are shown together, under a heading and a note. */
public record TrendGroup(String heading, String note, List<Trend> trends) {
  public TrendGroup {
    trends = List.copyOf(trends);
  }

  public boolean isMeasured() {
    return trends.stream().anyMatch(trend -> trend.latest().isPresent());
  }
}
