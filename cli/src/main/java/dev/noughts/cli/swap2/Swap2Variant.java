package dev.noughts.cli.swap2;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives a game of five in a row the option {@code --opening swap2}. */
public record Swap2Variant(Variant game) implements Variant {
  private static final String SWAP2 = "swap2";
  private static final Option<String> OPENING =
      Option.text("opening", "With swap2, one places three stones; the other picks a side.");

  /** Returns these settings with the opening. */
  public static Settings opened(Settings settings) {
    return settings.with(OPENING.name(), SWAP2);
  }

  /**
   * Returns a game of Swap2 as the plain game of its stones, with X as the first player. Any other
   * game is returned as it is.
   */
  public static GameRecord<?, ?> plain(GameRecord<?, ?> record) {
    return record.rules() instanceof Swap2<?, ?> rules ? plain(record, rules) : record;
  }

  private static <B extends Board, M extends Move> GameRecord<B, M> plain(
      GameRecord<?, ?> record, Swap2<B, M> rules) {
    Settings settings = Settings.of(record.settings().variant());
    for (Option<?> option : settings.variant().options()) {
      Optional<?> value = record.settings().get(option).filter(unused -> option != OPENING);
      settings = value.isEmpty() ? settings : settings.with(option.name(), value.get().toString());
    }
    Game<Swap2.Position<B>, Move> opened = record.as(rules).game();
    Game<B, M> stones = Game.start(rules.game(), opened.startingBoard().stones());
    for (Move move : opened.moves()) {
      stones = move instanceof Choice ? stones : stones.play(rules.stone(move));
    }
    GameRecord<B, M> plain = GameRecord.start(settings).as(rules.game()).withGame(stones);
    for (Player player : Player.values()) {
      Player side = opened.board().stage() == Stage.SWAPPED ? player.opponent() : player;
      plain =
          plain.withSeat(side, record.seat(player)).withName(side, record.name(player).orElse(""));
    }
    return plain;
  }

  @Override
  public String name() {
    return game.name();
  }

  @Override
  public String description() {
    return game.description();
  }

  @Override
  public List<Option<?>> options() {
    return ImmutableList.<Option<?>>builder().addAll(game.options()).add(OPENING).build();
  }

  @Override
  public Map<String, Settings> presets() {
    return ImmutableMap.<String, Settings>builder()
        .putAll(game.presets())
        .put("15x15, Swap2", opened(Settings.of(this)))
        .buildOrThrow();
  }

  @Override
  public List<Lesson> lessons() {
    return game.lessons();
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return game.settingsToFit(position.split("@", 2)[0], given);
  }

  @Override
  public NotatedRules<?, ?> rules(Settings settings) {
    Optional<String> opening = settings.get(OPENING);
    checkArgument(
        opening.stream().allMatch(SWAP2::equalsIgnoreCase),
        "opening must be swap2, not '%s'",
        opening.orElse(""));
    NotatedRules<?, ?> rules = game.rules(settings);
    return opening.isPresent() ? new Swap2<>(rules) : rules;
  }
}
