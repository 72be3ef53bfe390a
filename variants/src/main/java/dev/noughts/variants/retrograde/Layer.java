package dev.noughts.variants.retrograde;

/** The positions with so many marks on the outer cells and so many on the middle ones. */
record Layer(int outer, int middle) {
  Layer withOuterMark() {
    return new Layer(outer + 1, middle);
  }

  Layer withMiddleMark() {
    return new Layer(outer, middle + 1);
  }
}
