package dev.noughts.cli.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Text in place of the boards. It scrolls if it is long. */
final class Page {
  private final List<String> lines = new ArrayList<>();
  private int top;
  private int lastTop;

  static Page of(Stream<String> lines) {
    Page page = new Page();
    lines.forEach(page::add);
    page.rewind();
    return page;
  }

  /** Adds a line, and scrolls to it. */
  void add(String line) {
    lines.add(line);
    top = lines.size();
  }

  void rewind() {
    top = 0;
  }

  /** Scrolls, and returns false if the whole page is in view anyway. */
  boolean scroll(int down) {
    top = Math.max(0, top + down);
    return scrolls();
  }

  /** Returns whether the page was too long when it was last shown. */
  boolean scrolls() {
    return lastTop > 0;
  }

  List<String> visible(int height) {
    lastTop = Math.max(0, lines.size() - Math.max(height, 1));
    top = Math.min(top, lastTop);
    return List.copyOf(lines.subList(top, top + lines.size() - lastTop));
  }
}
