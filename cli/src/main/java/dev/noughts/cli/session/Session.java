package dev.noughts.cli.session;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.noughts.ai.ForfeitException;
import dev.noughts.ai.Strategy;
import dev.noughts.cli.report.Hint;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress, for any front end. An action returns at once. {@link #view} takes in what the
 * search has found, starts the search that is due, and returns what to show: it is the only turn
 * loop. One thread at a time may use a session, except that any may {@link #awaitNews}.
 */
public final class Session<B extends Board, M extends Move> {
  /** What the computer does. In an analysis or a review, a person moves for both sides. */
  public enum Mode {
    PLAY,
    ANALYSE,
    REVIEW
  }

  /** How often a front end that waits gets to look up. */
  private static final Duration PATIENCE = Duration.ofMillis(50);

  private final Computer computer;
  private final Thinker<B, M> thinker;
  private final Saver saver;
  private final Map<Player, Seat> seats = new EnumMap<>(Player.class);
  private final Map<Player, Strategy<B, M>> strategies = new EnumMap<>(Player.class);
  private final Map<MoveNode<B, M>, Remark<M>> remarks = new HashMap<>();
  private final TakenBack<B, M> takenBack = new TakenBack<>();

  /** The game, its seats and its names. The moves are those of {@link #node}. */
  private GameRecord<B, M> record;

  private @Nullable Coach<B, M> coach;
  private Mode mode = Mode.PLAY;
  private boolean wantsValues;
  private int lessons;
  private MoveNode<B, M> node;

  // These belong to the present node.
  private Analyst<B, M> analyst;
  private boolean wantsHint;
  private @Nullable Hint<M> coachsHint;
  private @Nullable M attempt;
  private Coach.@Nullable Judgement<B, M> judgement;
  private boolean unsaved = true;
  private @Nullable IOException saveFault;

  /** While a person steps through moves that were made, the computer makes no new one. */
  private boolean browsing;

  /** After a jump in the tree a new move is a variation. After an undo it replaces the old one. */
  private boolean jumped;

  /** Starts with the built-in seats that the record names; any other must be given a seat. */
  public Session(GameRecord<B, M> record, Computer computer, Saver saver) {
    this(record, computer, new Thinker<>(record, computer), saver);
  }

  private Session(GameRecord<B, M> record, Computer computer, Thinker<B, M> thinker, Saver saver) {
    this.record = record.withGame(Game.start(record.rules(), record.game().startingBoard()));
    this.computer = computer;
    this.thinker = thinker;
    this.saver = saver;
    node = record.tree();
    analyst = new Analyst<>(thinker, node.game());
    for (Player player : Player.values()) {
      Seat.named(record.seat(player)).ifPresent(seat -> seat(player, seat));
    }
  }

  /**
   * Returns a session in which a person does an exercise against the best defence.
   *
   * @throws IllegalArgumentException if the exercise has no answer that can be proved
   */
  public static <B extends Board, M extends Move> Session<B, M> ofExercise(
      GameRecord<B, M> blank, Lesson.Exercise exercise, int lesson, Computer computer) {
    NotatedRules<B, M> rules = blank.rules();
    B start = rules.parseBoard(exercise.position());
    Session<B, M> session =
        new Session<>(
            blank.withGame(Game.start(rules, start)), computer.withTime(Coach.TIME), new Saver());
    session.seat(start.toMove().opponent(), Seat.BEST);
    session.coach =
        new Coach<>(rules, session.thinker.solver(), start, exercise.toTheEnd(), lesson);
    session.noteLessons(lesson);
    return session;
  }

  /** Ends this session, and returns one for another game of the same rules. Proofs carry over. */
  public Session<B, M> followedBy(GameRecord<B, M> other) {
    pause();
    return new Session<>(other, computer.next(), thinker, saver.next());
  }

  /** Ends this session, and returns a new game from the same start, with the seats swapped. */
  public Session<B, M> rematch() {
    GameRecord<B, M> fresh = record;
    for (Player player : Player.values()) {
      fresh = fresh.withName(player.opponent(), record.name(player).orElse(""));
    }
    Session<B, M> next = followedBy(fresh);
    seats.forEach((player, seat) -> next.seat(player.opponent(), seat));
    return next;
  }

  public NotatedRules<B, M> rules() {
    return record.rules();
  }

  public MoveNode<B, M> node() {
    return node;
  }

  public Game<B, M> game() {
    return node.game();
  }

  public B board() {
    return game().board();
  }

  /** Returns the game and its players, without the moves. */
  public GameRecord<B, M> start() {
    return record;
  }

  /** Returns the tree at the present position, without the bare moves that were taken back. */
  public GameRecord<B, M> record() {
    return record.withTree(takenBack.leftOutOf(node));
  }

  /** Returns what a review said of the move that led to a node. */
  public Optional<Remark<M>> remark(MoveNode<B, M> reviewed) {
    return Optional.ofNullable(remarks.get(reviewed));
  }

  public String name() {
    return record.settings().variant().name();
  }

  public Variant.Summary summary() {
    return record.settings().variant().summary(record.settings());
  }

  /** Returns how many of the game's lessons the person is known to have had. */
  public int lessons() {
    return lessons;
  }

  public void noteLessons(int had) {
    lessons = Math.max(lessons, had);
  }

  public Mode mode() {
    return mode;
  }

  public Optional<Coach<B, M>> coach() {
    return Optional.ofNullable(coach);
  }

  public Seat seat(Player player) {
    return requireNonNull(seats.get(player));
  }

  /** Gives a side to {@code seat}, which may refuse the game. */
  public void seat(Player player, Seat seat) {
    if (seat != Seat.HUMAN) {
      strategies.put(player, computer.strategy(rules(), thinker::solver, seat, player));
    }
    seats.put(player, seat);
    record = record.withSeat(player, seat.toString());
  }

  public boolean seatsAPerson() {
    return seats.containsValue(Seat.HUMAN);
  }

  /**
   * Makes a person's move. In an exercise the coach checks it first.
   *
   * @throws IllegalArgumentException with the reason why it cannot be made
   */
  public void play(M move) {
    var unused = game().play(move);
    checkArgument(awaitsMove(), "It is not your turn");
    if (coach == null) {
      advance(move);
    } else {
      thinker.abandon();
      attempt = move;
      judgement = null;
    }
  }

  private void advance(M move) {
    boolean replaces = mode == Mode.PLAY && !jumped && node.root().line().contains(node);
    show(node.child(move));
    browsing = false;
    if (replaces) {
      node.promote();
    }
  }

  /** Shows another position of the tree. Only a review goes on. */
  public void goTo(MoveNode<B, M> other) {
    show(other);
    jumped = true;
  }

  private void show(MoveNode<B, M> other) {
    if (thinker.activity() != Activity.REVIEWING) {
      thinker.abandon();
    }
    node = other;
    analyst = new Analyst<>(thinker, node.game());
    wantsHint = false;
    coachsHint = null;
    attempt = null;
    judgement = null;
    unsaved = true;
    browsing = node.next().isPresent();
  }

  public boolean canUndo() {
    return firstOf(MoveNode::parent, false).isPresent();
  }

  /** Goes back to a person's last turn, and returns false if there was none. */
  public boolean undo() {
    Optional<MoveNode<B, M>> earlier = firstOf(MoveNode::parent, false);
    earlier.ifPresent(
        turn -> {
          takenBack.add(node, turn);
          show(turn);
          jumped = false;
        });
    return earlier.isPresent();
  }

  /** Goes on to a person's next turn or to the end, and returns false if no move follows. */
  public boolean redo() {
    Optional<MoveNode<B, M>> later = firstOf(MoveNode::next, true);
    later.ifPresent(this::show);
    return later.isPresent();
  }

  private Optional<MoveNode<B, M>> firstOf(
      Function<MoveNode<B, M>, Optional<MoveNode<B, M>>> step, boolean orTheLast) {
    return Stream.iterate(step.apply(node), Optional::isPresent, it -> it.flatMap(step))
        .flatMap(Optional::stream)
        .filter(it -> isPersonsTurn(it.game()) || (orTheLast && step.apply(it).isEmpty()))
        .findFirst();
  }

  /** Makes the line through the present position the main line. */
  public void promote() {
    thinker.abandon();
    node.promote();
  }

  /**
   * Deletes the last move and all that follows it. A computer that made it does not move again yet.
   */
  public void deleteMove() {
    thinker.abandon();
    node.remove();
    node.parent().ifPresent(this::goTo);
    browsing = true;
  }

  /** Changes what the computer does. Play goes on from the present position. */
  public void setMode(Mode wanted) {
    thinker.abandon();
    mode = wanted;
    wantsHint = false;
    browsing = false;
  }

  public void hint() {
    wantsHint = true;
    judgement = null;
    analyst.askAgain();
  }

  /** Sets whether a person's turns come with the values of the moves, as an analysis does. */
  public void showValues(boolean wanted) {
    wantsValues = wanted;
    wantsHint = false;
    analyst.askAgain();
    if (!wanted && thinker.activity() == Activity.VALUING) {
      thinker.abandon();
    }
  }

  /** Makes a built-in player move at once, or ends an analysis with what it has. */
  public void hurry() {
    thinker.hurry();
  }

  /** Stops the search. The next view starts it again. */
  public void pause() {
    thinker.abandon();
  }

  /**
   * Returns what to show. It is at most one of the computer's moves ahead of the last view.
   *
   * @throws ForfeitException if an outside engine or a plug-in's player forfeits the game
   */
  public View<B, M> view() {
    thinker.deliver();
    if (unsaved) {
      saveFault = autosave().orElse(null);
    }
    List<MoveNode<B, M>> mainLine = mode == Mode.REVIEW ? node.root().line() : List.of();
    List<Remark<M>> reviewed =
        mainLine.stream()
            .skip(1)
            .map(this::remark)
            .takeWhile(Optional::isPresent)
            .map(Optional::get)
            .toList();
    if (thinker.activity() == Activity.NONE) {
      if (reviewed.size() < mainLine.size() - 1) {
        startReview(mainLine, reviewed.size());
      } else if (!isFinished()) {
        startWhatIsDue();
      }
    }
    boolean hinted = wantsHint && thinker.activity() != Activity.HINTING;
    return new View<>(
        node,
        thinker.activity(),
        awaitsMove(),
        thinker.progress(),
        showsValues(),
        analyst.analysis().filter(unused -> hinted || showsValues()),
        hinted ? analyst.hint(rules()).or(() -> Optional.ofNullable(coachsHint)) : Optional.empty(),
        reviewed,
        Optional.ofNullable(judgement),
        Optional.ofNullable(saveFault));
  }

  /** Waits until the next view may differ from the last one, or the patience runs out. */
  public void awaitNews(Duration patience) {
    thinker.awaitNews(patience);
  }

  /**
   * Waits until the search that is due has ended, for a front end that has nothing else to do.
   *
   * @param meanwhile gets each view until then
   */
  public View<B, M> awaitResult(Consumer<View<B, M>> meanwhile) {
    MoveNode<B, M> start = node;
    View<B, M> view = view();
    while (view.activity() != Activity.NONE && node == start) {
      meanwhile.accept(view);
      awaitNews(PATIENCE);
      view = view();
    }
    return view;
  }

  private void startWhatIsDue() {
    Game<B, M> game = game();
    Coach<B, M> judge = coach;
    if (judge != null && attempt != null) {
      M move = attempt;
      run(Activity.JUDGING, unused -> judge.judge(game, move), found -> take(found, move));
    } else if (!isPersonsTurn(game)) {
      if (!browsing) {
        Strategy<B, M> player = requireNonNull(strategies.get(board().toMove()));
        run(Activity.MOVING, player::chooseInGame, this::reply);
      }
    } else if (judge != null) {

      if (wantsHint && coachsHint == null) {
        run(Activity.HINTING, judge::hint, found -> coachsHint = found);
      }
    } else if (showsValues() && analyst.wants(computer.valuesTime())) {
      analyst.startValues(computer.valuesTime());
    } else if (wantsHint && analyst.wants(computer.time())) {
      analyst.startHint(computer.time());
    }
  }

  private <T> void run(Activity activity, Function<Game<B, M>, T> search, Consumer<T> effect) {
    Game<B, M> game = game();
    thinker.start(
        activity,
        news -> {
          T found = search.apply(game);
          news.execute(() -> effect.accept(found));
        });
  }

  private void take(Coach.Judgement<B, M> found, M move) {
    attempt = null;
    wantsHint = false;
    if (found.right()) {
      advance(move);
    }
    judgement = found;
  }

  /** The coach's praise stays in view through the computer's reply. */
  private void reply(M move) {
    Coach.Judgement<B, M> praise = judgement;
    advance(move);
    judgement = praise;
  }

  private void startReview(List<MoveNode<B, M>> line, int done) {
    Game<B, M> game = node.root().end().game();
    NotatedRules<B, M> rules = rules();
    int had = lessons;
    thinker.start(
        Activity.REVIEWING,
        news ->
            new Review<>(rules, thinker.solver().withTimeLimit(computer.reviewTime()), had)
                .run(game, done, it -> news.execute(() -> remarks.put(line.get(it.number()), it))));
  }

  private boolean showsValues() {
    return mode == Mode.ANALYSE || (wantsValues && mode == Mode.PLAY);
  }

  private boolean isFinished() {
    return game().outcome().isPresent() || (coach != null && coach.isSolved(game()));
  }

  private boolean awaitsMove() {
    return !isFinished() && attempt == null && isPersonsTurn(game());
  }

  private boolean isPersonsTurn(Game<B, M> game) {
    return mode != Mode.PLAY || seat(game.board().toMove()) == Seat.HUMAN;
  }

  /** Writes the game to {@code file}, once. */
  public void save(Path file) throws IOException {
    saver.save(file, record());
  }

  /** Brings the {@link #autosaveFile} up to date, if there is one, and returns why that failed. */
  public Optional<IOException> autosave() {
    unsaved = false;
    try {
      if (autosaveFile().isPresent()) {
        saver.update(record());
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(e);
    }
  }

  public Optional<Path> autosaveFile() {
    return saver.followed();
  }
}
