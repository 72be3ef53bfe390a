package dev.noughts.variants.records;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.NotationException;
import java.util.ArrayList;
import java.util.List;

/** Reads the syntax of SGF, and keeps the nodes of the first game's first variation. */
final class SgfTree {
  private static final int MAX_DEPTH = 1000;

  private final String text;
  private final List<ListMultimap<String, String>> mainLine = new ArrayList<>();
  private int at;

  /** The game starts at the bracket at {@code start}. */
  SgfTree(String text, int start) {
    this.text = text;
    at = start;
    boolean onMainLine = true;
    int depth = 0;
    do {
      char token = take();
      if (token == ';') {
        ListMultimap<String, String> node = node();
        if (onMainLine) {
          mainLine.add(node);
        }
      } else if (token == ')') {
        onMainLine = false;
        depth--;
      } else if (token != '(') {
        throw fault("Expected ( ) or ; but found U+%04X".formatted((int) token));
      } else if (++depth > MAX_DEPTH) {
        throw fault("Variations are nested more than 1,000 deep");
      }
    } while (depth > 0);
    if (mainLine.isEmpty()) {
      throw fault("The game has no node");
    }
  }

  /** Returns each node as the values of its properties. */
  List<ListMultimap<String, String>> mainLine() {
    return mainLine;
  }

  boolean hasMoreGames() {
    return text.indexOf('(', at) >= 0;
  }

  private ListMultimap<String, String> node() {
    ListMultimap<String, String> node = LinkedListMultimap.create();
    while (isLetter(peek())) {
      StringBuilder name = new StringBuilder();
      while (isLetter(peek())) {
        name.append(take());
      }
      // Old files spell AB as AddBlack.
      String capitals = CharMatcher.inRange('A', 'Z').retainFrom(name);
      String key = capitals.isEmpty() ? Ascii.toUpperCase(name) : capitals;
      do {
        node.put(key, value());
      } while (peek() == '[');
    }
    return node;
  }

  private String value() {
    if (take() != '[') {
      throw fault("Expected [ after the name of a property");
    }
    StringBuilder value = new StringBuilder();
    for (char next = read(); next != ']'; next = read()) {
      char meant = next == '\\' ? read() : next;
      if (next != '\\' || meant != '\n') { // An escaped line break only wraps the file.
        value.append(meant);
      }
    }
    return value.toString();
  }

  private static boolean isLetter(char character) {
    return Ascii.isUpperCase(character) || Ascii.isLowerCase(character);
  }

  private char peek() {
    char next = take();
    at--;
    return next;
  }

  private char take() {
    char next = read();
    while (CharMatcher.whitespace().matches(next)) {
      next = read();
    }
    return next;
  }

  private char read() {
    if (at == text.length()) {
      throw fault("The file ends inside the game");
    }
    return text.charAt(at++);
  }

  private NotationException fault(String cause) {
    int line = 1 + CharMatcher.is('\n').countIn(text.substring(0, at));
    return new NotationException("line " + line + ": " + cause);
  }
}
