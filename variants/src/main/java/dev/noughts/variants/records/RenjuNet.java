package dev.noughts.variants.records;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.noughts.core.NotationException;
import dev.noughts.variants.Cell;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * The XML of renju.net's database: tables of players, tournaments and rules, and then the games.
 */
final class RenjuNet {
  private static final int SIZE = 15;
  private static final Pattern MOVE = Pattern.compile("([a-z])([0-9]{1,2})");
  private static final Map<String, String> RESULTS = Map.of("1", "B+", "0", "W+", "0.5", "0");

  /** The names in the tables, keyed as in "player 12". */
  private final Map<String, String> names = new HashMap<>();

  private final List<Supplier<SgfTree>> games = new ArrayList<>();

  private RenjuNet() {}

  static boolean isOne(String text) {
    return text.startsWith("<");
  }

  static List<Supplier<SgfTree>> games(String text) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Games that were cut out of the database have no common root.
    String document =
        Ascii.toLowerCase(Ascii.truncate(text, 5, "")).equals("<game")
            ? "<all>" + text + "</all>"
            : text;
    RenjuNet database = new RenjuNet();
    try {
      database.read(factory.createXMLStreamReader(new StringReader(document)));
    } catch (XMLStreamException e) {
      throw new NotationException(
          "The XML is damaged: " + Lines.printable(String.valueOf(e.getMessage()), 200));
    }
    if (database.games.isEmpty()) {
      throw new NotationException("The XML holds no <game>, as renju.net's does");
    }
    return database.games;
  }

  private void read(XMLStreamReader xml) throws XMLStreamException {
    Map<String, String> game = new HashMap<>();
    while (xml.hasNext()) {
      if (xml.next() != XMLStreamConstants.START_ELEMENT) {
        continue;
      }
      String tag = Ascii.toLowerCase(xml.getLocalName());
      Map<String, String> attributes = attributes(xml);
      switch (tag) {
        case "game" -> {
          game = attributes;
          games.add(() -> treeOf(attributes));
        }
        case "move", "info" ->
            game.merge(tag, xml.getElementText(), (old, more) -> old + " " + more);
        default ->
            names.put(
                tag + " " + attributes.get("id"),
                (attributes.getOrDefault("name", "") + " " + attributes.getOrDefault("surname", ""))
                    .strip());
      }
    }
  }

  private static Map<String, String> attributes(XMLStreamReader xml) {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(
          Ascii.toLowerCase(xml.getAttributeLocalName(i)), xml.getAttributeValue(i).strip());
    }
    return attributes;
  }

  private SgfTree treeOf(Map<String, String> game) {
    BinaryOperator<String> name =
        (table, key) -> names.getOrDefault(table + " " + game.getOrDefault(key, ""), "");
    String ruleName = name.apply("rule", "rule");
    // The federation's Gomoku is exactly five.
    FiveRule rule =
        Ascii.toLowerCase(ruleName).contains("gomoku") ? FiveRule.STANDARD : FiveRule.RENJU;
    return SgfTree.of(
        Map.of(
            "PB", name.apply("player", "black"),
            "PW", name.apply("player", "white"),
            "EV", name.apply("tournament", "tournament"),
            "RO", game.getOrDefault("round", ""),
            "RU", FiveRule.named(ruleName).equals(Optional.of(rule)) ? ruleName : rule.toString(),
            "RE", RESULTS.getOrDefault(game.getOrDefault("bresult", ""), ""),
            "C", game.getOrDefault("info", "").strip()),
        Splitter.onPattern("[\\s,;]+")
            .omitEmptyStrings()
            .splitToStream(game.getOrDefault("move", ""))
            .map(RenjuNet::cell)
            .toList());
  }

  private static Cell cell(String text) {
    Matcher move = MOVE.matcher(Ascii.toLowerCase(text));
    if (!move.matches()) {
      throw new NotationException("'" + Lines.printable(text, 30) + "' is not a move such as h8");
    }
    return Points.at(
        SIZE + 1 - Integer.parseInt(move.group(2)), move.group(1).charAt(0) - 'a' + 1, SIZE);
  }
}
