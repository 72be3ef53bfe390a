package dev.noughts.cli;

import org.jline.utils.AttributedStyle;

/** What the screen may use beyond plain ASCII text. */
record Look(boolean colour, boolean unicode) {
  AttributedStyle of(AttributedStyle wanted) {
    return colour ? wanted : AttributedStyle.DEFAULT;
  }

  /** Returns box-drawing characters as they are, or their nearest in ASCII. */
  String lines(String wanted) {
    return unicode ? wanted : wanted.replace('─', '-').replace('│', '|').replaceAll("[^|-]", "+");
  }
}
