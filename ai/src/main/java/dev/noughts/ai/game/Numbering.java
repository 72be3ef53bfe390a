package dev.noughts.ai.game;

import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.core.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers boards from 0 in the order in which they come. Unlike a {@code HashMap} it has no object
 * for an entry, and reads a stored board only if its hash is right.
 */
public final class Numbering<B extends Board> {
  public static final int ABSENT = -1;

  private static final int LEAST_BYTES_PER_BOARD = 128;

  private static final int BOARDS_PER_SAMPLE = 1024;
  private static final int FIRST_SLOTS = 16;
  private static final int MAX_SLOTS = 1 << 30;

  private final Booking booking;
  private final List<B> boards = new ArrayList<>();

  /** Open addressing. A slot is 0, or a hash in its high half and 1 + a number in its low half. */
  private long[] slots = new long[FIRST_SLOTS];

  @SuppressWarnings("UnusedVariable") // Keeps the loads from being optimised away.
  private int prefetched;

  private int bytesPerBoard = LEAST_BYTES_PER_BOARD;
  private long boardBytes;

  /**
   * Guesses the heap that a board takes. Java cannot tell, but a larger board has a longer text.
   */
  public static int bytesOf(Board board) {
    return Math.max(LEAST_BYTES_PER_BOARD, 48 + 2 * board.toString().length());
  }

  public Numbering(Booking booking) {
    this.booking = booking;
  }

  /** Returns a board's number, which is {@link #size} if it is new; or throws {@link TooLarge}. */
  public int add(B board) {
    return add(board, hash(board));
  }

  /** Adds many boards, faster than one by one, and returns those that were new. */
  public List<B> addAll(List<B> many) {
    int[] hashes = prefetch(many);
    int before = size();
    for (int i = 0; i < hashes.length; i++) {
      add(many.get(i), hashes[i]);
    }
    return List.copyOf(boards.subList(before, size()));
  }

  private int add(B board, int hash) {
    if (2 * boards.size() >= slots.length) {
      grow();
    }
    int slot = slotOf(board, hash);
    if (slots[slot] == 0) {
      if (boards.size() % BOARDS_PER_SAMPLE == BOARDS_PER_SAMPLE - 1) {
        bytesPerBoard = bytesOf(board);
      }
      booking.add(bytesPerBoard);
      boardBytes += bytesPerBoard;
      boards.add(board);
      slots[slot] = ((long) hash << 32) | boards.size();
    }
    return numberIn(slots[slot]);
  }

  /** Returns a board's number, or {@link #ABSENT}. */
  public int find(B board) {
    return numberIn(slots[slotOf(board, hash(board))]);
  }

  /** Finds many boards, faster than one by one. */
  public int[] findAll(List<B> many) {
    int[] hashes = prefetch(many);
    int[] numbers = new int[hashes.length];
    Arrays.setAll(numbers, i -> numberIn(slots[slotOf(many.get(i), hashes[i])]));
    return numbers;
  }

  /**
   * Loads into the processor's cache what looking for these boards will read, and returns their
   * hashes. The loads of one pass overlap, where each look on its own would wait for memory several
   * times.
   */
  private int[] prefetch(List<B> wanted) {
    int[] hashes = new int[wanted.size()];
    long[] entries = new long[wanted.size()];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] = hash(wanted.get(i));
    }
    for (int i = 0; i < hashes.length; i++) {
      entries[i] = slots[home(hashes[i])];
    }
    int[] likely = new int[hashes.length];
    int count = 0;
    for (int i = 0; i < hashes.length; i++) {
      long entry = entries[i];
      for (int slot = home(hashes[i]); entry != 0 && hashIn(entry) != hashes[i]; ) {
        slot = after(slot);
        entry = slots[slot];
      }
      likely[count] = numberIn(entry);
      count += entry == 0 ? 0 : 1;
    }
    for (int i = 0; i < count; i++) {
      prefetched += boards.get(likely[i]).hashCode(); // It reads what equals will.
    }
    return hashes;
  }

  int bytesPerBoard() {
    return bytesPerBoard;
  }

  public B get(int number) {
    return boards.get(number);
  }

  public int size() {
    return boards.size();
  }

  public void clear() {
    booking.remove(boardBytes);
    boardBytes = 0;
    boards.clear();
    Arrays.fill(slots, 0);
  }

  private int slotOf(B board, int hash) {
    for (int slot = home(hash); ; slot = after(slot)) {
      long entry = slots[slot];
      if (entry == 0 || (hashIn(entry) == hash && boards.get(numberIn(entry)).equals(board))) {
        return slot;
      }
    }
  }

  private void grow() {
    if (slots.length == MAX_SLOTS) {
      throw new TooLarge("it has over 500 million positions");
    }
    long[] old = slots;
    booking.add(2L * Long.BYTES * old.length);
    slots = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int slot = home(hashIn(entry));
        while (slots[slot] != 0) {
          slot = after(slot);
        }
        slots[slot] = entry;
      }
    }
    booking.remove((long) Long.BYTES * old.length);
  }

  private static int hashIn(long entry) {
    return (int) (entry >> 32);
  }

  private static int numberIn(long entry) {
    return (int) entry - 1;
  }

  private static int hash(Board board) {
    return board.hashCode() * 0x9E3779B9;
  }

  /** Goes by the hash's high bits, so that growing keeps the order and sweeps the memory once. */
  private int home(int hash) {
    return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private int after(int slot) {
    return (slot + 1) & (slots.length - 1);
  }
}
