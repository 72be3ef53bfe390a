package dev.noughts.cli.drawing;

/** A place in a drawing. The y axis points down. */
public record Point(int x, int y) {
  Point plus(int right, int down) {
    return new Point(x + right, y + down);
  }

  /** Returns the point at a distance and an angle, in radians, from this one. */
  Point toward(double angle, double distance) {
    return plus(
        (int) Math.round(distance * Math.cos(angle)), (int) Math.round(distance * Math.sin(angle)));
  }

  double angleTo(Point other) {
    return Math.atan2(other.y - y, other.x - x);
  }
}
