package dev.noughts.ai.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A kernel on the Vector API. A tile of six rows by two vectors stays in twelve registers while its
 * sums grow, which leaves room for the operands even among AVX2's sixteen (Goto and van de Geijn
 * 2008). The tile is written out, because vectors in an array or a field would be boxed, as they
 * are in a nested loop.
 */
final class VectorKernel implements Kernel {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() <= LANES / 2
          ? FloatVector.SPECIES_PREFERRED
          : FloatVector.SPECIES_512;
  private static final int STEP = SPECIES.length();
  private static final int TILE_ROWS = 6;

  @Override
  public void addProduct(
      Product product, float[] left, float[] right, int rightStart, float[] result) {
    for (int column = 0; column < product.width(); column += 2 * STEP) {
      for (int row = 0; row < product.leftRows().length; row += TILE_ROWS) {
        int rightAt = rightStart + column;
        for (int run : product.runs()) {
          addTile(product, row, column, run, left, right, rightAt, result);
          rightAt += product.runLength() * product.width();
        }
      }
    }
  }

  /** A tile that reaches past the last row repeats that row, and so stores the same sums again. */
  private static void addTile(
      Product product,
      int row,
      int column,
      int run,
      float[] left,
      float[] right,
      int rightAt,
      float[] result) {
    int[] leftRows = product.leftRows();
    int[] resultRows = product.resultRows();
    int last = leftRows.length - 1;
    int length = product.runLength();
    int width = product.width();
    int to0 = resultRows[row] + column;
    int to1 = resultRows[Math.min(row + 1, last)] + column;
    int to2 = resultRows[Math.min(row + 2, last)] + column;
    int to3 = resultRows[Math.min(row + 3, last)] + column;
    int to4 = resultRows[Math.min(row + 4, last)] + column;
    int to5 = resultRows[Math.min(row + 5, last)] + column;
    FloatVector low0 = FloatVector.fromArray(SPECIES, result, to0);
    FloatVector high0 = FloatVector.fromArray(SPECIES, result, to0 + STEP);
    FloatVector low1 = FloatVector.fromArray(SPECIES, result, to1);
    FloatVector high1 = FloatVector.fromArray(SPECIES, result, to1 + STEP);
    FloatVector low2 = FloatVector.fromArray(SPECIES, result, to2);
    FloatVector high2 = FloatVector.fromArray(SPECIES, result, to2 + STEP);
    FloatVector low3 = FloatVector.fromArray(SPECIES, result, to3);
    FloatVector high3 = FloatVector.fromArray(SPECIES, result, to3 + STEP);
    FloatVector low4 = FloatVector.fromArray(SPECIES, result, to4);
    FloatVector high4 = FloatVector.fromArray(SPECIES, result, to4 + STEP);
    FloatVector low5 = FloatVector.fromArray(SPECIES, result, to5);
    FloatVector high5 = FloatVector.fromArray(SPECIES, result, to5 + STEP);
    int from0 = leftRows[row] + run;
    int from1 = leftRows[Math.min(row + 1, last)] + run;
    int from2 = leftRows[Math.min(row + 2, last)] + run;
    int from3 = leftRows[Math.min(row + 3, last)] + run;
    int from4 = leftRows[Math.min(row + 4, last)] + run;
    int from5 = leftRows[Math.min(row + 5, last)] + run;
    for (int k = 0; k < length; k++, rightAt += width) {
      FloatVector low = FloatVector.fromArray(SPECIES, right, rightAt);
      FloatVector high = FloatVector.fromArray(SPECIES, right, rightAt + STEP);
      FloatVector factor = FloatVector.broadcast(SPECIES, left[from0 + k]);
      low0 = low.fma(factor, low0);
      high0 = high.fma(factor, high0);
      factor = FloatVector.broadcast(SPECIES, left[from1 + k]);
      low1 = low.fma(factor, low1);
      high1 = high.fma(factor, high1);
      factor = FloatVector.broadcast(SPECIES, left[from2 + k]);
      low2 = low.fma(factor, low2);
      high2 = high.fma(factor, high2);
      factor = FloatVector.broadcast(SPECIES, left[from3 + k]);
      low3 = low.fma(factor, low3);
      high3 = high.fma(factor, high3);
      factor = FloatVector.broadcast(SPECIES, left[from4 + k]);
      low4 = low.fma(factor, low4);
      high4 = high.fma(factor, high4);
      factor = FloatVector.broadcast(SPECIES, left[from5 + k]);
      low5 = low.fma(factor, low5);
      high5 = high.fma(factor, high5);
    }
    low0.intoArray(result, to0);
    high0.intoArray(result, to0 + STEP);
    low1.intoArray(result, to1);
    high1.intoArray(result, to1 + STEP);
    low2.intoArray(result, to2);
    high2.intoArray(result, to2 + STEP);
    low3.intoArray(result, to3);
    high3.intoArray(result, to3 + STEP);
    low4.intoArray(result, to4);
    high4.intoArray(result, to4 + STEP);
    low5.intoArray(result, to5);
    high5.intoArray(result, to5 + STEP);
  }
}
