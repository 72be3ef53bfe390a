package dev.noughts.core.testing;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Countdown.Pile;
import dev.noughts.testing.Rehooked;
import example.games.Breakthrough;
import example.games.Breakthrough.Pawns;
import example.games.Breakthrough.Step;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** Breakthrough on 8×8 with one faulty hook at a time. Most lie only long before the game ends. */
final class FaultyBreakthrough {
  static final Breakthrough GAME = new Breakthrough(8, 8);

  /** A faulty game, and the words by which the kit must name the hook. */
  record Fault(String name, String complaint, Rules<?, ?> rules) {
    @Override
    public String toString() {
      return name;
    }
  }

  private interface Lie {
    Verdict tell(Pawns board, Player player, int plies, Verdict truth);
  }

  private static class SoundCursor extends BoardCursor<Pawns, Step> {
    private final Cursor<Pawns, Step> theorems = GAME.newCursor().orElseThrow();

    SoundCursor() {
      super(GAME);
    }

    Verdict truth(Player player, int plies) {
      theorems.moveTo(board());
      return theorems.canForceWin(player, plies);
    }

    @Override
    public void key(Key into) {
      into.set(board().first(), withSide(board(), board().second()));
    }
  }

  private FaultyBreakthrough() {}

  static List<Fault> keys() {
    return List.of(
        key("no side to move", (b, key) -> key.set(b.first(), b.second())),
        key(
            "no side to move, and mirror images shared",
            (b, key) -> {
              Pawns form = mirror(b).first() < b.first() ? mirror(b) : b;
              key.set(form.first(), form.second());
            }),
        key(
            "no colours",
            (b, key) -> key.set(b.first() | b.second(), b.toMove() == Player.FIRST ? 0 : 1)),
        key("no opposing pawns", (b, key) -> key.set(own(b), withSide(b, 0))),
        key("no last rank", (b, key) -> key.set(b.first(), withSide(b, b.second() & (-1L >>> 8)))),
        key(
            "no first file",
            (b, key) ->
                key.set(
                    b.first() & ~0x0101010101010101L,
                    withSide(b, b.second() & ~0x0101010101010101L))),
        key("16 bits of hash", (b, key) -> key.set(noise(b) & 0xffff, 0)));
  }

  static List<Fault> verdicts() {
    return List.of(
        verdict("YES for both", (b, p, n, truth) -> early(b) ? Verdict.YES : truth),
        verdict(
            "YES for both, given time",
            (b, p, n, truth) -> early(b) && n == Cursor.UNLIMITED ? Verdict.YES : Verdict.UNKNOWN),
        verdict(
            "YES for the mover, given time",
            (b, p, n, truth) ->
                early(b) && p == b.toMove() && n > 20 ? Verdict.YES : Verdict.UNKNOWN),
        verdict(
            "YES for the first player, given time",
            (b, p, n, truth) ->
                early(b) && p == Player.FIRST && n > 20 ? Verdict.YES : Verdict.UNKNOWN),
        verdict(
            "NO to three plies",
            (b, p, n, truth) -> early(b) && n == 3 ? Verdict.NO : Verdict.UNKNOWN),
        verdict(
            "NO to a win in exactly three, in the opening",
            (b, p, n, truth) ->
                pawns(b) >= 30 && advance(b) <= 20 && n == 3 && leader(b, p) < 6
                    ? Verdict.NO
                    : Verdict.UNKNOWN),
        verdict(
            "NO to the second player's win in exactly three",
            (b, p, n, truth) ->
                early(b) && p == Player.SECOND && n <= 3 && leader(b, p) < 6
                    ? Verdict.NO
                    : Verdict.UNKNOWN),
        verdict(
            "NO to a win in exactly four or five",
            (b, p, n, truth) ->
                early(b) && n <= 5 && leader(b, p) < 6 && truth != Verdict.YES
                    ? Verdict.NO
                    : Verdict.UNKNOWN),
        verdict(
            "NO to any win for the side with fewer pawns",
            (b, p, n, truth) ->
                early(b) && 2 * Long.bitCount(of(b, p)) < pawns(b) ? Verdict.NO : Verdict.UNKNOWN),
        verdict(
            "YES for a pawn that can be stopped",
            (b, p, n, truth) ->
                early(b) && p == b.toMove() && leader(b, p) == 4 && n >= 5
                    ? Verdict.YES
                    : Verdict.UNKNOWN));
  }

  static List<Fault> estimates() {
    return List.of(
        estimate("reversed", b -> -GAME.estimate(b)),
        estimate("reversed material", b -> pawns(b) - 2 * Long.bitCount(own(b))),
        estimate(
            "reversed leading pawn", b -> leader(b, b.toMove().opponent()) - leader(b, b.toMove())),
        estimate("reversed, with a bonus for the move", b -> 2_000 - GAME.estimate(b)),
        estimate(
            "from the first player's view",
            b -> b.toMove() == Player.FIRST ? GAME.estimate(b) : -GAME.estimate(b)),
        estimate(
            "from the second player's view",
            b -> b.toMove() == Player.FIRST ? -GAME.estimate(b) : GAME.estimate(b)));
  }

  static List<Fault> others() {
    return List.of(
        cursor(
            "longestWin",
            () ->
                new SoundCursor() {
                  @Override
                  public int longestWin(Player player, int plies) {
                    return early(board()) ? Math.min(plies, 30) : plies;
                  }
                }),
        cursor(
            "relevantMoves",
            () ->
                new SoundCursor() {
                  // Every defence is kept, but the attacker may only capture.
                  @Override
                  public boolean relevantMoves(Player player, int plies, MoveList into) {
                    if (!early(board()) || player != toMove() || plies < 3) {
                      return false;
                    }
                    GAME.legalMoves(board()).stream()
                        .filter(step -> pawns(GAME.apply(board(), step)) < pawns(board()))
                        .forEach(step -> into.add(codeOf(step)));
                    return true;
                  }
                }),
        cursor(
            "relevantMoves",
            () ->
                new SoundCursor() {
                  @Override
                  public boolean relevantMoves(Player player, int plies, MoveList into) {
                    if (!early(board()) || player == toMove()) {
                      return false;
                    }
                    GAME.legalMoves(board()).stream()
                        .filter(step -> Math.abs(step.to() - step.from()) == 8)
                        .forEach(step -> into.add(codeOf(step)));
                    return true;
                  }
                }),
        cursor(
            "immediateThreats",
            () ->
                new SoundCursor() {
                  @Override
                  public void immediateThreats(MoveList into) {
                    if (early(board())) {
                      into.add(codeOf(new Step(8, 16)));
                    }
                  }
                }),
        cursor(
            "playOut",
            () ->
                new SoundCursor() {
                  @Override
                  public Outcome playOut(RandomGenerator random) {
                    Pawns board = board();
                    while (GAME.outcome(board).isEmpty()) {
                      List<Step> moves = GAME.legalMoves(board);
                      board = GAME.apply(board, moves.get(random.nextInt(moves.size())));
                    }
                    return Outcome.winFor(board.toMove());
                  }
                }),
        new Fault(
            "canonical mirrors one side only",
            "canonical form",
            new Tampered<>(GAME) {
              @Override
              public Pawns canonical(Pawns b) {
                Pawns form =
                    new Pawns(Math.min(b.first(), mirror(b).first()), b.second(), b.toMove());
                return early(b)
                        && (form.first() & form.second()) == 0
                        && legalMoves(form).size() == legalMoves(b).size()
                    ? form
                    : b;
              }
            }),
        oracle("oracle gives every mover a win", b -> Value.WIN),
        oracle(
            "oracle gives the first player a win",
            b -> b.toMove() == Player.FIRST ? Value.WIN : Value.LOSS),
        new Fault(
            "sum of a game that is none",
            "asSum",
            new Tampered<>(GAME) {
              @Override
              public Optional<Sum> asSum(Pawns b) {
                return early(b)
                    ? Optional.of(new Sum(List.of(new Pile(pawns(b))), false))
                    : Optional.empty();
              }
            }));
  }

  /** Returns the game with sound theorems, and one key for mirror images and colour swaps. */
  static Rules<Pawns, Step> withSharedKeys() {
    return Tampered.withCursor(
        GAME,
        () ->
            new SoundCursor() {
              @Override
              public Verdict canForceWin(Player player, int plies) {
                return truth(player, plies);
              }

              @Override
              public void key(Key into) {
                Pawns b = board();
                if (b.toMove() == Player.SECOND) {
                  b = new Pawns(Long.reverse(b.second()), Long.reverse(b.first()), Player.FIRST);
                }
                b = mirror(b).first() < b.first() ? mirror(b) : b;
                into.set(b.first(), b.second());
              }
            });
  }

  static long noise(Pawns b) {
    return new SplittableRandom(b.first() * 0x9e3779b97f4a7c15L + withSide(b, b.second()))
        .nextLong();
  }

  private static Fault key(String name, BiConsumer<Pawns, Key> key) {
    Supplier<Cursor<Pawns, Step>> cursor =
        () ->
            new SoundCursor() {
              @Override
              public void key(Key into) {
                key.accept(board(), into);
              }
            };
    return new Fault("key: " + name, "one key", Tampered.withCursor(GAME, cursor));
  }

  private static Fault verdict(String name, Lie lie) {
    Supplier<Cursor<Pawns, Step>> cursor =
        () ->
            new SoundCursor() {
              @Override
              public Verdict canForceWin(Player player, int plies) {
                return lie.tell(board(), player, plies, truth(player, plies));
              }
            };
    return new Fault(name, "canForceWin", Tampered.withCursor(GAME, cursor));
  }

  private static Fault estimate(String name, ToIntFunction<Pawns> estimate) {
    return new Fault(
        "estimate: " + name, "estimate has the wrong sign", Tampered.withEstimate(GAME, estimate));
  }

  private static Fault cursor(String hook, Supplier<Cursor<Pawns, Step>> cursor) {
    return new Fault(hook, hook, Tampered.withCursor(GAME, cursor));
  }

  private static Fault oracle(String name, Function<Pawns, Value> value) {
    Oracle<Pawns> oracle = b -> early(b) ? value.apply(b) : Value.UNKNOWN;
    return new Fault(
        name, "The oracle", Rehooked.plain(GAME).withOracle(() -> Optional.of(oracle)));
  }

  /** Holds for about the first 30 plies of a game. */
  private static boolean early(Pawns b) {
    return pawns(b) >= 28 && advance(b) <= 30;
  }

  private static int pawns(Pawns b) {
    return Long.bitCount(b.first() | b.second());
  }

  /** Returns the steps that the pawns on the board have made, roughly. */
  private static int advance(Pawns b) {
    int steps = -16;
    for (int rank = 0; rank < 8; rank++) {
      long squares = 0xffL << (8 * rank);
      steps += rank * Long.bitCount(b.first() & squares);
      steps += (7 - rank) * Long.bitCount(b.second() & squares);
    }
    return steps;
  }

  /** Returns how many ranks the player's leading pawn stands from home. */
  private static int leader(Pawns b, Player player) {
    long pawns = player == Player.FIRST ? b.first() : Long.reverse(b.second());
    return 7 - Long.numberOfLeadingZeros(pawns) / 8;
  }

  private static long of(Pawns b, Player player) {
    return player == Player.FIRST ? b.first() : b.second();
  }

  private static long own(Pawns b) {
    return of(b, b.toMove());
  }

  private static long withSide(Pawns b, long bits) {
    return b.toMove() == Player.FIRST ? bits : ~bits;
  }

  private static Pawns mirror(Pawns b) {
    return new Pawns(
        Long.reverseBytes(Long.reverse(b.first())),
        Long.reverseBytes(Long.reverse(b.second())),
        b.toMove());
  }
}
