package dev.noughts.ai.play;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.noughts.ai.eval.AmafMoves;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.eval.Playouts;
import dev.noughts.ai.eval.Points;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thread's Monte-Carlo tree (UCT, Kocsis and Szepesvári 2006), in which certain results are
 * passed up as in minimax (Winands et al. 2008). Its cursor stays on the root between calls.
 */
final class Tree<B extends Board, M extends Move> {

  /**
   * A move gets a node on its second visit, since the first is a playout either way. A network
   * makes one at once.
   */
  private static final int GAMES_BEFORE_NODE = 1;

  private static final int MAX_GAMES = 1 << 26;
  private static final int NODES_TO_LOOK_BELOW = 100;
  private static final long LEAST_GROWTH = 4096;

  /** A node with its position, and the moves that lead to it from the root. */
  private record Place<B>(B board, Node node, List<Integer> path) {}

  private final Rules<B, M> rules;
  private final Cursor<B, M> cursor;
  private final Evaluator evaluator;
  private final Table proofs;
  private final Memory.Account memory;
  private final Playouts playouts;
  private final @Nullable RandomGenerator jitter;
  private final MoveList listed = new MoveList();
  private final Key key = new Key();
  private final AmafMoves made = new AmafMoves();
  private @Nullable Place<B> root;
  private long booked;
  private boolean full;

  /** The bytes of all the nodes that have been added. */
  private long growth;

  /** The root's moves that are decided for one choice, by their index, with the nodes they had. */
  private final Map<Integer, @Nullable Node> withheld = new HashMap<>();

  /** Whether another call has taken the tree's memory while it was in use. */
  private volatile boolean evicted;

  /**
   * Whoever uses the tree holds {@code inUse}, and lets it {@link #rest} at the end. All but the
   * tree of {@code index} 0 vary their priors, so that threads ask a network about different
   * positions.
   */
  Tree(
      Rules<B, M> rules,
      EvaluatedCursor<B, M> evaluated,
      Table proofs,
      Memory memory,
      Lock inUse,
      int index) {
    this.rules = rules;
    jitter = index == 0 ? null : new Random(index);
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.proofs = proofs;
    this.playouts = new Playouts(evaluated, made);
    this.memory =
        memory.newCache(
            () -> {
              evicted = true;
              if (inUse.tryLock()) {
                try {
                  forget();
                } finally {
                  inUse.unlock();
                }
              }
            });
  }

  void forget() {
    evicted = false;
    root = null;
    withheld.clear();
    booked = 0;
    memory.release();
  }

  /** Ends a choice. The next one may offer other moves in the same position. */
  void rest() {
    if (evicted) {
      forget();
    } else if (!withheld.isEmpty()) {
      top().restore(withheld);
      withheld.clear();
    }
  }

  /**
   * Makes an unfinished position the root, keeping what has been learnt below it, and takes up what
   * has been proved of its moves. For this choice alone, a move that is not offered counts as lost,
   * and a repetition as drawn.
   */
  void moveTo(Chooser.Request<B, M> request, Meter.Counter counter) {
    B board = request.board();
    rest();
    Optional<Place<B>> known = Optional.ofNullable(root).flatMap(old -> find(old, board, counter));
    if (known.isPresent()) {
      known.get().path.forEach(cursor::play);
    } else {
      cursor.moveTo(board);
    }
    Node node = known.map(Place::node).orElseGet(this::newNode);
    root = new Place<>(board, node, List.of());
    full = false;
    Set<M> hopeful = Set.copyOf(request.moves());
    for (int index = 0; index < node.moves.length; index++) {
      int move = node.moves[index];
      counter.tick();
      boolean offered = hopeful.contains(cursor.decode(move));
      Outcome end = offered ? Outcome.DRAW : Outcome.winFor(node.mover.opponent());
      if (offered
          && (request.earlier().isEmpty()
              || !request.earlier().contains(rules.apply(board, cursor.decode(move))))) {
        cursor.play(move);
        end = knownEnd();
        cursor.undo(move);
      } else {
        withheld.put(index, node.children[index]);
        node.children[index] = null;
      }
      if (end != null) {
        node.decide(index, end);
      }
    }
  }

  /** Plays up to so many games, and returns whether more would change nothing; or unwinds. */
  boolean grow(int games, RandomGenerator random, Meter.Counter counter) {
    Node top = top();
    for (int game = 0; game < games && top.end == null; game++) {
      made.startGame();
      made.endGame((int) visit(top, top.select(playouts.tuning()), 0, random, counter));
    }
    return top.end != null || top.games > MAX_GAMES;
  }

  /** Plays one game that begins with a given move of the root. */
  void growAt(int index, RandomGenerator random, Meter.Counter counter) {
    var unused = visit(top(), index, 0, random, counter);
  }

  M moveAt(int index) {
    return cursor.decode(top().moves[index]);
  }

  /** Returns how each move has done, if the root is on this position. */
  Map<M, MoveStatistics> standings(B board) {
    Map<M, MoveStatistics> standings = new HashMap<>();
    if (root != null && root.board.equals(board)) {
      for (int index = 0; index < top().moves.length; index++) {
        standings.put(cursor.decode(top().moves[index]), top().standing(index));
      }
    }
    return standings;
  }

  /** Returns a move of the root, and after it the moves that have been played most. */
  List<M> lineAfter(M first) {
    List<M> line = new ArrayList<>();
    Deque<Integer> played = new ArrayDeque<>();
    for (Node node = top(); node != null && node.games > 0; ) {
      int[] moves = node.moves;
      Stream<Integer> indices =
          IntStream.range(0, moves.length)
              .boxed()
              .filter(i -> !line.isEmpty() || cursor.decode(moves[i]).equals(first));
      Optional<Integer> index =
          indices.max(Comparator.comparing(node::standing, MoveStatistics.ORDER));
      if (index.isEmpty()) {
        break;
      }
      line.add(cursor.decode(moves[index.get()]));
      played.push(moves[index.get()]);
      cursor.play(moves[index.get()]);
      node = node.children[index.get()];
    }
    played.forEach(cursor::undo);
    return line.isEmpty() ? List.of(first) : line;
  }

  /**
   * Plays one game from a node and returns the first player's points. It leaves the cursor there
   * even if unwound.
   */
  private float visit(
      Node node, int index, int ply, RandomGenerator random, Meter.Counter counter) {
    counter.tick();
    Outcome end = node.endAfter(index);
    float points;
    if (end != null) {
      points = Points.of(end, Player.FIRST);
    } else {
      long before = growth;
      cursor.play(node.moves[index]);
      try {
        points = visitChild(node, index, ply + 1, random, counter);
      } finally {
        cursor.undo(node.moves[index]);
        node.bytes += growth - before;
      }
    }
    node.add(index, points, made);
    return points;
  }

  private float visitChild(
      Node node, int index, int ply, RandomGenerator random, Meter.Counter counter) {
    Node child = node.children[index];
    if (child == null) {
      int gamesBeforeNode = node instanceof PolicyNode ? 0 : GAMES_BEFORE_NODE;
      Outcome end = node.games(index) == gamesBeforeNode ? knownEnd() : cursor.outcome();
      if (end != null) {
        node.decide(index, end);
        return Points.of(end, Player.FIRST);
      } else if (node.games(index) < gamesBeforeNode
          || ply >= EndlessPlay.MAX_PLIES
          || !hasRoom()) {
        return evaluator.simulate(() -> playouts.run(ply, random, counter));
      }
      child = newNode();
      node.children[index] = child;
      growth += child.bytes;
      // Following the only move is a quiescence search where captures are forced.
      if (child instanceof PolicyNode judged && child.moves.length > 1) {
        counter.add(Policy.NODES_FOR_A_NETWORK);
        return judged.forMover(Points.WIN * judged.expected);
      }
    }
    float points = visit(child, child.select(playouts.tuning()), ply, random, counter);
    if (child.end != null) {
      node.decide(index, child.end);
    }
    return points;
  }

  /** Returns how the game ends if it is over, or if the table of proofs or a theorem knows. */
  private @Nullable Outcome knownEnd() {
    if (cursor.outcome() != null) {
      return cursor.outcome();
    }
    Player mover = cursor.toMove();
    cursor.key(key);
    return switch (Score.valueOf(proofs.get(key.low(), key.high()))) {
      case WIN -> Outcome.winFor(mover);
      case LOSS -> Outcome.winFor(mover.opponent());
      case DRAW -> Outcome.DRAW;
      case UNKNOWN ->
          cursor.canForceWin(mover, Cursor.UNLIMITED) == Verdict.YES ? Outcome.winFor(mover) : null;
    };
  }

  long bytes() {
    return top().bytes;
  }

  Node top() {
    return requireNonNull(root).node;
  }

  private Node newNode() {
    listed.keepFirst(0);
    evaluator.candidateMoves(listed);
    int[] moves = listed.toArray();
    Optional<Evaluator.PolicyAndValue> network = evaluator.policy();
    if (network.isPresent() && moves.length == 1) {
      return new PolicyNode(cursor.toMove(), moves, new float[1], 0.5f);
    } else if (network.isPresent()) {
      float[] logits = network.get().logits(moves);
      for (int i = 0; jitter != null && i < logits.length; i++) {
        logits[i] += (float) (MonteCarloTuning.PRIOR_JITTER * jitter.nextGaussian());
      }
      return new PolicyNode(cursor.toMove(), moves, logits, network.get().expected());
    }
    char[] slots = new char[moves.length];
    for (int i = 0; i < moves.length; i++) {
      slots[i] = AmafMoves.slotOf(cursor.toMove(), cursor.decode(moves[i]));
    }
    return new RaveNode(cursor.toMove(), moves, slots);
  }

  private boolean hasRoom() {
    if (bytes() >= booked && !full) {
      long more = bytes() - booked + Math.max(booked / 8, LEAST_GROWTH);
      full = !memory.grow(more);
      booked += full ? 0 : more;
    }
    return bytes() < booked;
  }

  /** Looks for a position below the nodes with the most games. */
  private Optional<Place<B>> find(Place<B> from, B board, Meter.Counter counter) {
    Queue<Place<B>> open = new PriorityQueue<>(Comparator.comparingInt(it -> -it.node.games));
    List<Place<B>> met = List.of(from);
    for (int opened = 0; opened < NODES_TO_LOOK_BELOW; opened++) {
      Optional<Place<B>> found = met.stream().filter(it -> it.board.equals(board)).findFirst();
      open.addAll(met);
      if (found.isPresent() || open.isEmpty()) {
        return found;
      }
      counter.tick();
      met = below(open.remove());
    }
    return Optional.empty();
  }

  private List<Place<B>> below(Place<B> place) {
    List<Place<B>> places = new ArrayList<>();
    place.path.forEach(cursor::play);
    for (int index = 0; index < place.node.moves.length; index++) {
      Node child = place.node.children[index];
      int move = place.node.moves[index];
      if (child != null && child.games > 0) {
        List<Integer> path = ImmutableList.<Integer>builder().addAll(place.path).add(move).build();
        places.add(new Place<>(rules.apply(place.board, cursor.decode(move)), child, path));
      }
    }
    Lists.reverse(place.path).forEach(cursor::undo);
    return places;
  }
}
