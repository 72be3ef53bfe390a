package dev.noughts.cli.drawing;

import com.google.common.base.CaseFormat;
import java.util.LinkedHashMap;
import java.util.Map;

/** The colours of each part of a board on a light page. The dark ones are in {@code board.css}. */
enum Paint {
  PAPER("#ffffff", "#b4b9c2", 2),
  WOOD("#e6c080", "#b08a48", 2),
  WOOD_LINE("none", "#7a5c2a", 2),
  STAR_POINT("#7a5c2a"),
  FELT("#35875a", "#1e5c3a", 2),
  LEGAL_MOVE("#1e5c3a"),
  LIGHT_SQUARE("#efdcb8"),
  DARK_SQUARE("#b58863"),
  FRAME("#2456b8"),
  HOLE("#f4f5f7"),
  PIT("#b98c4a", "#8a6530", 2),
  SEED("#fbf3e2", "#6b4e20", 1),
  CROSS("none", "#1f5fc4", 7),
  NOUGHT("none", "#c2410c", 7),
  LARGE_CROSS("none", "#1f5fc4", 18),
  LARGE_NOUGHT("none", "#c2410c", 18),
  BLACK_PIECE("#202226", "#000000", 2),
  WHITE_PIECE("#fafafa", "#55585e", 2),
  BLACK_EDGE("none", "#202226", 9),
  WHITE_EDGE("none", "#fafafa", 9),
  EDGE_OUTLINE("none", "#7d828b", 13),
  FIRST_DISC("#2b6fd6"),
  SECOND_DISC("#d9560f"),
  DISC_MARK("none", "#ffffff", 3),
  FIRST_TEXT("#1f5fc4"),
  SECOND_TEXT("#c2410c"),
  RED_DISC("#dc3a2e"),
  YELLOW_DISC("#f7cf3e"),
  EMBOSSING("none", "#000000", 4, 0.4),
  CROWN("#e0a91f", "#7a5a08", 1),
  VEIL("#eef0f3", "none", 0, 0.72),
  IN_PLAY("none", "#15803d", 6),
  COMPLETED_LINE("none", "#16a34a", 5),
  LOSING_LINE("none", "#dc2626", 5),
  FORBIDDEN("none", "#c81e1e", 5),
  LAST_MOVE("#ef4444", "#ffffff", 2),
  LAST_ARROW("none", "#eab308", 8, 0.85),
  BEST_ARROW("none", "#0f7a36", 9, 0.9),
  GUESS_ARROW("none", "#3b4b66", 5, 0.75),
  MISTAKE_ARROW("none", "#c81e1e", 6, 0.9),
  BEST_STAR("#16a34a", "#ffffff", 2),
  WIN("#bfe8c6", "#1b7a36", 2),
  DRAW("#e3e6ea", "#6b7280", 2),
  LOSS("#f8cdc8", "#b3261e", 2),
  GUESS("#fdf0c2", "#9a7400", 2),
  /** Text on a badge or a board, whose colour does not depend on the page. */
  DARK_TEXT("#1c1e21"),
  TEXT("#1c1e21"),
  FAINT_TEXT("#5c6370");

  private final String fill;
  private final String stroke;
  private final int strokeWidth;
  private final double opacity;

  Paint(String fill) {
    this(fill, "none", 0);
  }

  Paint(String fill, String stroke, int strokeWidth) {
    this(fill, stroke, strokeWidth, 1);
  }

  Paint(String fill, String stroke, int strokeWidth, double opacity) {
    this.fill = fill;
    this.stroke = stroke;
    this.strokeWidth = strokeWidth;
    this.opacity = opacity;
  }

  Map<String, Object> attributes() {
    Map<String, Object> attributes = new LinkedHashMap<>();
    attributes.put("class", CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name()));
    attributes.put("fill", fill);
    if (strokeWidth > 0) {
      attributes.put("stroke", stroke);
      attributes.put("stroke-width", strokeWidth);
    }
    if (opacity < 1) {
      attributes.put("opacity", opacity);
    }
    return attributes;
  }
}
