package dev.noughts.cli.web;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.gson.Gson;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Session;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
  private static final Catalog CATALOG = Catalog.load(Catalog.class.getClassLoader(), Io.system());

  private static Draft draft(String address, String position) {
    Session<?, ?> session =
        new Bookmarks(CATALOG, new Computer(Duration.ofMillis(10), 1))
            .open(address, null)
            .session();
    return Draft.of(session, Request.parse(new Gson().toJson(Map.of("position", position))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      game=tictactoe&--size=4&--line=3          | X..../...../...../...../....O | --size=5&--line=3&
      game=tictactoe&--rows=3&--cols=4&--misere | X.../..../..../....           | --size=4&--misere=true&
      game=connect-four&--rows=4&--line=3       | ...../...../..X..             | --rows=3&--cols=5&--line=3&
      game=notakto&--size=3&--boards=2&--line=3 | X.../..../..../....           | --size=4&--line=3&
      game=gomoku&--exact&--opening=pie         | ...../...../...../...../..... | --size=5&--exact=true&--opening=pie&
      """)
  void onlyTheSizeFollowsAPaste(String address, String position, String options) {
    Draft draft = draft(address, position);
    assertTrue(
        String.valueOf(draft.address()).contains(options), draft.address() + " " + draft.status());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      game=connect-four&--rows=4 | 44444               | full
      game=tictactoe             | XXX./..../..../.... | 3 X
      """)
  void whatTheRulesRefuseIsRefusedWithItsCause(String address, String position, String cause) {
    Draft draft = draft(address, position);
    assertNull(draft.address());
    assertTrue(draft.status().contains(cause), draft.status());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      game=notakto&--size=3 | .../.../... | [X]
      game=sos&--rows=1     | .....       | [O, S]
      game=gomoku&--size=5  | c3          | [Black, White]
      """)
  void theEditorHasOnlyTheGamesPieces(String address, String position, String pieces) {
    List<Draft.Brush> brushes = requireNonNull(draft(address, position).tools()).brushes();
    assertEquals(pieces, Lists.transform(brushes, Draft.Brush::name).toString());
  }
}
