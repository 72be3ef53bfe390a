package dev.noughts.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import dev.noughts.ai.Study;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.ModelOption;
import dev.noughts.cli.options.ThreadsOption;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.study.Studied;
import dev.noughts.cli.study.StudyPage;
import dev.noughts.cli.study.StudyText;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Find out whether a game is solved, fair, drawn, long and a game of skill.",
    footer = {
      "",
      "Examples:",
      "  noughts study Nim.java",
      "  noughts study wild --vary size=3,4,5 --html wild.html"
    })
final class StudyCommand implements IntSupplier {
  private final Io io;

  @Mixin private GameChoice game = new GameChoice();

  @Option(
      names = "--time",
      paramLabel = "S",
      description = "The whole time, as in 30, 30s or 5min (default: 1min).")
  private Duration time = Duration.ofMinutes(1);

  @Option(
      names = "--vary",
      paramLabel = "OPTION=A,B,C",
      description = "Compare these values of one of the game's options.")
  private @Nullable String vary;

  @Mixin private ModelOption model = new ModelOption();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Option(names = "--seed", paramLabel = "N", description = "Decides the random choices.")
  private long seed = new Random().nextLong();

  @Option(names = "--json", description = "Print a line of JSON for each setting.")
  private boolean json;

  @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with plots.")
  private @Nullable Path html;

  StudyCommand(Io io) {
    this.io = io;
  }

  @Override
  public int getAsInt() {
    long start = System.nanoTime();
    Optional.ofNullable(html).ifPresent(file -> Failure.unlessWritable(file, FileKind.STUDY));
    List<Job<?, ?>> jobs = new ArrayList<>();
    settings()
        .forEach(
            (name, settings) ->
                jobs.add(
                    job(
                        name,
                        Failure.unlessRefused(
                            vary == null ? "" : name + ": ", () -> GameRecord.start(settings)))));
    List<Studied<?>> studies = new ArrayList<>();
    try (LongRun run = new LongRun(io)) {
      for (int i = 0; i < jobs.size() && !(i > 0 && run.isStopped()); i++) {
        Job<?, ?> job = jobs.get(i);
        Duration share = time.minusNanos(System.nanoTime() - start).dividedBy(jobs.size() - i);
        studies.add(
            job.run(
                Comparators.max(share, Duration.ofMillis(1)),
                games ->
                    run.show(
                        OptionalDouble.of(
                            Math.min(1, (double) (System.nanoTime() - start) / time.toNanos())),
                        job.name + ", " + games + " games")));
      }
      run.clear();
      (json ? Lists.transform(studies, Studied::json) : StudyText.of(studies))
          .forEach(io.out()::println);
      // An interrupt would close the file as it is written.
      var unused = Thread.interrupted();
      Optional.ofNullable(html).ifPresent(file -> write(file, StudyPage.of(studies)));
    }
    return 0;
  }

  /** Returns each setting to study, by its name. */
  private Map<String, Settings> settings() {
    Settings given = Failure.unlessRefused("", game::settings);
    if (vary == null) {
      return Map.of(Words.game(given), given);
    }
    List<String> words = Splitter.onPattern("[=,;\\s]").omitEmptyStrings().splitToList(vary);
    if (words.size() < 2) {
      throw Failure.badInput("--vary takes an option and its values, as in size=3,4,5");
    }
    String option = CharMatcher.is('-').trimLeadingFrom(words.get(0));
    Map<String, Settings> all = new LinkedHashMap<>();
    for (String value : words.subList(1, words.size())) {
      all.put(
          option + "=" + value,
          value.equalsIgnoreCase("default")
              ? given.without(Ascii.toLowerCase(option))
              : Failure.unlessRefused("--vary: ", () -> given.with(option, value)));
    }
    return all;
  }

  private <B extends Board, M extends Move> Job<B, M> job(String name, GameRecord<B, M> blank) {
    if (blank.game().outcome().isPresent()) {
      throw Failure.badInput(name + ": The game is over before its first move");
    }
    Study<B, M> study = Study.of(blank.rules()).withSeed(seed);
    study = threads.count().isPresent() ? study.withThreads(threads.count().getAsInt()) : study;
    return new Job<>(name, blank, model.read(blank).map(study::withModel).orElse(study));
  }

  private record Job<B extends Board, M extends Move>(
      String name, GameRecord<B, M> blank, Study<B, M> study) {
    Studied<M> run(Duration time, IntConsumer listener) {
      return new Studied<>(name, blank.settings(), blank.rules(), study.run(time, listener));
    }
  }

  private static void write(Path file, String page) {
    try {
      AtomicFile.write(file, FileKind.STUDY, out -> out.write(page.getBytes(UTF_8)));
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    }
  }
}
