package dev.noughts.ai.network;

/**
 * The one matrix product of which every layer, forward and backward, is made. Not for sharing
 * between threads.
 */
public interface Kernel {
  /** The width of a product is a multiple of this, which is two of the widest vectors. */
  int LANES = 32;

  /**
   * The layout of a product. A row of the left matrix lies in several runs, as the three rows of a
   * 3×3 window do.
   *
   * @param leftRows where each row of the left matrix lies
   * @param runs where each run starts, counted from its row's place
   * @param runLength the numbers in a run
   * @param width that of the right matrix, whose rows follow each other, and of the result
   * @param resultRows where each row of the result starts
   */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  record Product(int[] leftRows, int[] runs, int runLength, int width, int[] resultRows) {
    public long operations() {
      return 2L * leftRows.length * runs.length * runLength * width;
    }
  }

  /**
   * Adds the product of two matrices to {@code result}. The right one starts at {@code rightStart}.
   */
  void addProduct(Product product, float[] left, float[] right, int rightStart, float[] result);

  /** Returns a kernel on the Vector API if that can be had, and otherwise one of plain loops. */
  static Kernel fastest() {
    return VectorSupport.KERNEL.orElseGet(PlainKernel::new);
  }

  static Kernel plain() {
    return new PlainKernel();
  }
}
