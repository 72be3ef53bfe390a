package dev.noughts.variants.retrograde;

/** A run of the classes of a layer, which is one array in memory and one file on disk. */
record Chunk(Layer layer, int index) {
  /** Returns the chunk of the same classes, to which the moves on middle cells lead. */
  Chunk withMiddleMark() {
    return new Chunk(layer.withMiddleMark(), index);
  }

  String name() {
    return layer.outer() + "-" + layer.middle() + "-" + index;
  }
}
