package dev.noughts.cli.web;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.noughts.ai.Level;
import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.drawing.Drawing;
import dev.noughts.cli.options.Seats;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games and players on offer, for the first page and the form for a new game.
 *
 * @param aliases the level that each of easy, medium and hard stands for
 */
record Gallery(
    List<Card> games, List<String> seats, Map<String, String> aliases, String firstOpponent) {
  private static final int MOST_MOVES_PICTURED = 24;

  /**
   * One game.
   *
   * @param address that of its first preset
   * @param presets the values of the options, by the name of each preset
   */
  record Card(
      String name,
      Variant.Summary summary,
      String address,
      List<Field> options,
      List<Preset> presets,
      List<LessonView.Link> lessons,
      @Nullable Drawing picture) {}

  record Field(String name, String description, boolean flag, List<String> choices) {}

  record Preset(String name, Map<String, String> values) {}

  static Gallery of(Catalog catalog) {
    return new Gallery(
        catalog.inMenuOrder().stream().map(Gallery::cardOf).toList(),
        seatsOf(catalog),
        Maps.transformValues(Seat.ALIASES, Level::toString),
        Level.EASY.toString());
  }

  /** A person comes first, then the dial, and then the players that are not on it. */
  private static List<String> seatsOf(Catalog catalog) {
    return Streams.concat(
            Stream.of(Seat.HUMAN.toString()),
            IntStream.rangeClosed(1, Level.HIGHEST).mapToObj(it -> Level.of(it).toString()),
            Stream.of(Seat.BEST.toString()),
            new Seats.Names(catalog).list().stream().filter(it -> !Seat.ALIASES.containsKey(it)))
        .distinct()
        .toList();
  }

  static Variant.Summary summaryOf(Settings settings) {
    return summaryOf(GameRecord.start(settings));
  }

  static <B extends Board> Variant.Summary summaryOf(GameRecord<B, ?> game) {
    Variant.Summary summary = game.settings().variant().summary(game.settings());
    return new Variant.Summary(
        summary.title(),
        SideNames.of(game, game.rules().initialBoard()).withColours(summary.rules()));
  }

  private static Card cardOf(Variant variant) {
    Map<String, Settings> presets = unlessFaulty(variant::presets).orElse(Map.of());
    Settings usual = presets.values().stream().findFirst().orElse(Settings.of(variant));
    return new Card(
        variant.name(),
        unlessFaulty(() -> summaryOf(usual))
            .orElse(new Variant.Summary(variant.name(), variant.description())),
        Address.of(usual).format(),
        variant.options().stream()
            .map(it -> new Field(it.name(), it.description(), it.isFlag(), it.choices()))
            .toList(),
        presets.entrySet().stream()
            .map(it -> new Preset(it.getKey(), valuesOf(it.getValue())))
            .toList(),
        LessonView.links(variant, unlessFaulty(variant::lessons).orElse(List.of())),
        unlessFaulty(() -> pictureOf(variant.rules(usual))).flatMap(it -> it).orElse(null));
  }

  static Map<String, String> valuesOf(Settings settings) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Option<?> option : settings.variant().options()) {
      settings.get(option).ifPresent(value -> values.put(option.name(), value.toString()));
    }
    return values;
  }

  /** Draws a game under way, which is easier to recognise than an empty board. */
  private static <B extends Board, M extends Move> Optional<Drawing> pictureOf(
      NotatedRules<B, M> rules) {
    Random random = new Random(1);
    B board = rules.initialBoard();
    for (int played = 0; played < MOST_MOVES_PICTURED && rules.outcome(board).isEmpty(); played++) {
      List<M> moves = rules.legalMoves(board);
      B next = rules.apply(board, moves.get(random.nextInt(moves.size())));
      board = rules.outcome(next).isEmpty() ? next : board;
    }
    return Picture.of(rules, board).map(it -> new Diagram(it).finish().withoutSquares());
  }

  /** A faulty plug-in must not hide the other games. Its fault shows when it is chosen. */
  private static <T> Optional<T> unlessFaulty(Supplier<T> pluginCode) {
    try {
      return Optional.of(pluginCode.get());
    } catch (Throwable e) {
      return Optional.empty();
    }
  }
}
