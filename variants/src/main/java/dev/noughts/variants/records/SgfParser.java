package dev.noughts.variants.records;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.NotationException;
import dev.noughts.core.internal.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the syntax of the Smart Game Format. */
final class SgfParser {
  private static final int MAX_DEPTH = 1000;
  private static final int MAX_NODES_AND_VALUES = 500_000;
  private static final Pattern FIRST_GAME = Pattern.compile("(?m)^[\\h\\x{FEFF}]*+(\\()\\s*+;");
  private static final Pattern NEXT_GAME = Pattern.compile("\\(\\s*+;");

  private final String text;
  private int at;
  private int count;

  private SgfParser(String text, int start) {
    this.text = text;
    at = start;
  }

  static boolean isOne(String text) {
    return FIRST_GAME.matcher(text).find();
  }

  /**
   * Finds the games. Each is parsed on demand, so that a damaged one does not hide those before it.
   */
  static List<Supplier<SgfTree>> games(String content) {
    String text = content.replaceAll("\r\n?", "\n");
    Matcher first = FIRST_GAME.matcher(text);
    if (!first.find()) {
      throw new NotationException("The file is not in the character set that CA names");
    }
    List<Supplier<SgfTree>> games = new ArrayList<>();
    Matcher next = NEXT_GAME.matcher(text);
    for (int from = first.start(1); next.find(from); from = endOfGame(text, next.start())) {
      int start = next.start();
      games.add(() -> new SgfParser(text, start + 1).tree(1));
    }
    return games;
  }

  private static int endOfGame(String text, int start) {
    int depth = 0;
    boolean inValue = false;
    for (int at = start; at < text.length(); at++) {
      char next = text.charAt(at);
      if (inValue) {
        at += next == '\\' ? 1 : 0;
        inValue = next != ']';
      } else if (next == ')' && --depth == 0) {
        return at;
      } else {
        depth += next == '(' ? 1 : 0;
        inValue = next == '[';
      }
    }
    return text.length();
  }

  private SgfTree tree(int depth) {
    if (depth > MAX_DEPTH) {
      throw fault("Variations are nested more than 1,000 deep");
    }
    SgfTree tree = new SgfTree(new ArrayList<>(), new ArrayList<>());
    while (peek() == ';') {
      take();
      tree.sequence().add(node());
    }
    for (char token = take(); token != ')'; token = take()) {
      if (token == ';') {
        // Some programs write the main line on after its side lines, without brackets.
        at--;
        tree.variations().add(0, tree(depth + 1));
        break;
      } else if (token != '(') {
        throw fault("Expected ( ) or ; but found U+%04X".formatted((int) token));
      }
      tree.variations().add(tree(depth + 1));
    }
    return tree;
  }

  private ListMultimap<String, String> node() {
    countOne();
    ImmutableListMultimap.Builder<String, String> node = ImmutableListMultimap.builder();
    while (isInName(peek())) {
      StringBuilder name = new StringBuilder();
      while (isInName(peek())) {
        name.append(take());
      }
      // Old files spell AB as AddBlack.
      boolean hasCapitals = CharMatcher.inRange('A', 'Z').matchesAnyOf(name);
      String key =
          hasCapitals ? CharMatcher.inRange('a', 'z').removeFrom(name) : Ascii.toUpperCase(name);
      do {
        node.put(key, value());
      } while (peek() == '[');
    }
    return node.build();
  }

  private String value() {
    countOne();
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

  private void countOne() {
    if (++count > MAX_NODES_AND_VALUES) {
      throw fault("A game has at most 500,000 nodes and values");
    }
  }

  private static boolean isInName(char character) {
    return character < 128 && Character.isLetterOrDigit(character);
  }

  private char peek() {
    char next = take();
    at--;
    return next;
  }

  private char take() {
    char next = read();
    while (LineReader.SPACE.matches(next)) {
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
