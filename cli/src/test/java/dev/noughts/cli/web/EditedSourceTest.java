package dev.noughts.cli.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditedSourceTest {
  @Test
  void anEditKeepsWhatIsStillLegalAndForgetsWhatWasProved(@TempDir Path folder) throws IOException {
    String wild = Files.readString(Path.of("../games/Wild.java"));
    Path file = Files.writeString(folder.resolve("Wild.java"), wild);
    PrintWriter silent = new PrintWriter(Writer.nullWriter());
    Catalog catalog =
        Catalog.load(
            Catalog.class.getClassLoader(),
            new Io(
                new LineReader(Reader.nullReader()),
                silent,
                silent,
                Map.of("XDG_CACHE_HOME", folder.toString()),
                false,
                () -> false));
    assertEquals("wild", catalog.addSource(file.toString()));
    Bookmarks bookmarks = new Bookmarks(catalog, new Computer(Duration.ofSeconds(1), 1));
    String address = "game=wild&mode=analyse&moves=1,1%3DX;3,3%3DO(2,2%3DO);1,2%3DX&at=4";
    OpenGame<?, ?> before = bookmarks.open(address, null);

    Files.writeString(file, wild + "}");
    assertTrue(catalog.takeUpEdits().contains("error"));
    assertFalse(before.isOutdated());

    Files.writeString(file, wild.replace("this(3, false)", "this(2, false)"));
    assertEquals("", catalog.takeUpEdits());
    assertTrue(before.isOutdated());
    assertEquals("X./.O", bookmarks.open(address, before).session().board().toString());
  }
}
