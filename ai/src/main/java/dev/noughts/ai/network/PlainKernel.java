package dev.noughts.ai.network;

import java.util.Arrays;

/**
 * A kernel of plain loops. The JIT vectorises only a long loop whose arrays all have one index, so
 * the left matrix is first copied into columns, and the inner loop runs down those.
 */
final class PlainKernel implements Kernel {
  /** So many columns are added in one pass over the sums. */
  private static final int GROUP = 4;

  private float[][] columns = {};
  private float[] factors = {};
  private float[] sums = {};

  @Override
  public void addProduct(
      Product product, float[] left, float[] right, int rightStart, float[] result) {
    int rows = product.leftRows().length;
    int depth = product.runs().length * product.runLength();
    if (columns.length < depth + GROUP || sums.length < rows) {
      sums = new float[Math.max(sums.length, rows)];
      factors = new float[Math.max(factors.length, depth + GROUP)];
      columns = new float[factors.length][sums.length];
    }
    for (int k = 0; k < depth; k++) {
      gather(
          left,
          product.leftRows(),
          product.runs()[k / product.runLength()] + k % product.runLength(),
          columns[k]);
    }
    Arrays.fill(factors, 0);
    for (int column = 0; column < product.width(); column++) {
      gather(result, product.resultRows(), column, sums);
      for (int k = 0; k < depth; k++) {
        factors[k] = right[rightStart + k * product.width() + column];
      }
      for (int k = 0; k < depth; k += GROUP) {
        addGroup(k, rows);
      }
      for (int row = 0; row < rows; row++) {
        result[product.resultRows()[row] + column] = sums[row];
      }
    }
  }

  private static void gather(float[] matrix, int[] rowStarts, int offset, float[] column) {
    for (int row = 0; row < rowStarts.length; row++) {
      column[row] = matrix[rowStarts[row] + offset];
    }
  }

  private void addGroup(int k, int rows) {
    float[] total = sums;
    float[] a = columns[k];
    float[] b = columns[k + 1];
    float[] c = columns[k + 2];
    float[] d = columns[k + 3];
    float timesA = factors[k];
    float timesB = factors[k + 1];
    float timesC = factors[k + 2];
    float timesD = factors[k + 3];
    for (int row = 0; row < rows; row++) {
      total[row] += (timesA * a[row] + timesB * b[row]) + (timesC * c[row] + timesD * d[row]);
    }
  }
}
