package org.preceptor.app.draw.shape;

import java.util.List;

/** A point of a line or an outline, in pixels. */
public record Vertex(double x, double y) {
  static List<Vertex> scaled(List<Vertex> points, double factor) {
    return points.stream().map(each -> new Vertex(each.x * factor, each.y * factor)).toList();
  }
}
