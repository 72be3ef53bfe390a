package dev.noughts.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.hash.Hashing;
import dev.noughts.ai.model.ShippedModels;
import dev.noughts.cli.Run;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.testing.Conformance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No book or model lends its values to rules that it was not made for. */
class ChangedRulesTest {
  /** 21 stones: a win in 11 if a move takes up to 3, and a loss in 6 if up to 6. */
  private static final String PILE =
      """
      final Option<Boolean> wide = Option.flag("wide", "");
      public List<Option<?>> options() { return List.of(wide); }
      public Nim rules(Settings s) {
        int most = s.get(wide).orElse(false) ? 6 : %d;
        return new Nim(false, List.of(21)) {
          public List<Nim.Take> legalMoves(Nim.Heaps it) {
            return super.legalMoves(it).stream().filter(take -> take.stones() <= most).toList();
          }
          public Optional<Grid<Nim.Take>> grid(Nim.Heaps it) {
            char mark = (char) ('a' + it.sizes().get(0));
            return Optional.of(Grid.of(1, 1, List.of(new Grid.Square<>(mark, Optional.empty(), false))));
          }
          public Optional<java.net.URL> openingBookResource() {
            return Optional.ofNullable(getClass().getResource("/pile.book"));
          }
          public Optional<java.net.URL> trainedModelResource() {
            return Optional.ofNullable(getClass().getResource("/pile.model"));
          }
        };
      }
      """;

  @TempDir private Path folder;
  private Path book;
  private Path narrow;

  private PluginJar pile(String name, int most) throws IOException {
    return new PluginJar(folder, name).game("Pile", "pile", PILE.formatted(most));
  }

  @BeforeEach
  void keepABook() throws IOException {
    book = folder.resolve("pile.book");
    narrow = pile("narrow", 3).build();
    PluginJar.run("solve pile --keep " + book, narrow).assertSucceeds("win in 11");
  }

  private String inFormat(int version) throws IOException {
    String text = Files.readString(book);
    return version == 2 ? text : text.replace("book 2", "book 1").replaceFirst("rules .*\n", "");
  }

  @ParameterizedTest
  @CsvSource({"2, have changed", "1, does not hold under the present rules"})
  void aBookOfOtherRulesIsRefused(int version, String cause) throws IOException {
    String text = inFormat(version);
    Files.writeString(book, text);
    Path wide = pile("wide", 6).build();
    for (String use :
        List.of(
            "solve pile --book ",
            "solve pile --keep ",
            "play pile --book ",
            "book pile --out " + folder.resolve("all") + " --merge ")) {
      PluginJar.run(use + book, wide).assertFails(2, cause);
    }
    assertEquals(text, Files.readString(book));
    PluginJar.run("solve pile --json --book " + book, narrow)
        .assertSucceeds("\"plies\":11", "\"nodes\":0");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aShippedBookServesOnlyItsOwnOptions(int version) throws IOException {
    Path jar = pile("shipping", 3).file("pile.book", inFormat(version)).build();
    PluginJar.run("solve pile --json", jar).assertSucceeds("\"plies\":11", "\"nodes\":0");
    PluginJar.run("solve pile --wide", jar).assertSucceeds("loss in 6");
    assertKitReports(jar, "openingBookResource");
  }

  @Test
  void aShippedModelServesOnlyItsOwnOptions() throws IOException {
    Path model = folder.resolve("model");
    PluginJar.run("train pile --games 20 --seed 1 --threads 1 --out " + model, narrow)
        .assertSucceeds();
    Path jar = pile("shipping", 3).file("pile.model", Files.readString(model)).build();
    Settings usual = Settings.of(variantIn(jar));
    assertTrue(usesAModel(usual));
    assertFalse(usesAModel(usual.with("wide", "true")));
    assertKitReports(jar, "trainedModelResource");
  }

  private static boolean usesAModel(Settings settings) {
    return ShippedModels.of(settings.variant().rules(settings)).isPresent();
  }

  private static Variant variantIn(Path jar) {
    return Catalog.load(Catalog.class.getClassLoader(), Io.system(), jar.toString())
        .find("pile")
        .orElseThrow();
  }

  private static void assertKitReports(Path jar, String hook) {
    String message =
        assertThrows(AssertionError.class, () -> Conformance.checkVariant(variantIn(jar)))
            .getMessage();
    assertTrue(message.contains(hook) && message.contains("does not fit"), message);
  }

  @Test
  void noProofRestsOnAFalseEntry() throws IOException {
    String lie = "W W0 20a # 1,1";
    String header = inFormat(2).replaceFirst("(?s)entries.*", "entries\n");
    Files.writeString(
        book, header + "%08x %s\n".formatted(Hashing.crc32().hashString(lie, UTF_8).asInt(), lie));
    Path proof = folder.resolve("proof");
    Run run =
        PluginJar.run(
            "solve pile --position 20a --no-distance --book " + book + " --proof " + proof, narrow);
    run.assertFails(1, "is not written");
    assertFalse(Files.exists(proof));
  }
}
