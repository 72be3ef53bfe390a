package dev.noughts.spark;

import com.google.common.base.Splitter;
import dev.noughts.ai.cluster.Frontier;
import dev.noughts.ai.cluster.Worker;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** The driver. Each round is one Spark job, whose scheduling and retries are Spark's own. */
final class Cluster<B extends Board, M extends Move> implements AutoCloseable {
  /**
   * While tasks are short, a round has up to so many for each core, so that few cores wait at its
   * end.
   */
  private static final int TASKS_PER_CORE = 8;

  /** While cores are idle, a position is split sooner. Its partial results are not lost. */
  private static final int HASTE_WHEN_IDLE = 8;

  /** What the executors have done in all. */
  record Work(int tasks, long nodes, Duration time) {
    static final Work NONE = new Work(0, 0, Duration.ZERO);

    Work plus(Worker.Result result) {
      return new Work(tasks + 1, nodes + result.nodes(), time.plus(result.time()));
    }
  }

  private final JavaSparkContext spark;
  private final Task.Game game;
  private final NotatedRules<B, M> rules;
  private final Io io;

  /** For each goal that has run out of time, the executor whose tables hold that work. */
  private final Map<Frontier.Goal<B>, String> executors = new HashMap<>();

  Cluster(@Nullable String master, GameRecord<B, M> blank, List<Path> sources, Io io) {
    this.io = io;
    rules = blank.rules();
    SparkConf conf = new SparkConf().setIfMissing("spark.app.name", "noughts");
    conf = master == null ? conf.setIfMissing("spark.master", "local[*]") : conf.setMaster(master);
    conf.setIfMissing("spark.executor.memory", "2g");
    if (!conf.contains("spark.jars")) {
      conf.setJars(JavaSparkContext.jarOfClass(Cluster.class));
    }
    spark = new JavaSparkContext(conf);
    List<File> plugins =
        Stream.concat(
                sources.stream().map(Path::toFile),
                Splitter.on(File.pathSeparator)
                    .omitEmptyStrings()
                    .splitToStream(io.environment().getOrDefault("NOUGHTS_PLUGINS", ""))
                    .map(File::new))
            .distinct()
            .filter(File::isFile)
            .toList();
    plugins.forEach(jar -> spark.addFile(jar.toURI().toString()));
    game = new Task.Game(blank.format(), plugins.stream().map(File::getName).toList());
  }

  /** Runs rounds until the frontier is empty. A task gets at most {@code time}. */
  Work settle(Frontier<B, M> frontier, Duration time) {
    Work work = Work.NONE;
    int tasksPerCore = 1;
    for (int round = 1; ; round++) {
      // Executors come and go.
      int cores = spark.defaultParallelism();
      List<Frontier.Goal<B>> goals = frontier.next(cores, tasksPerCore * cores);
      if (goals.isEmpty()) {
        return work;
      }
      Duration limit = goals.size() < cores ? time.dividedBy(HASTE_WHEN_IDLE) : time;
      List<Task.Report> reports = run(goals, limit, frontier.lines());
      tasksPerCore = Math.min(TASKS_PER_CORE, 2 * tasksPerCore);
      for (int i = 0; i < goals.size(); i++) {
        Task.Report report = reports.get(i);
        if (!frontier.report(goals.get(i), report.result().entries())) {
          executors.put(goals.get(i), report.executor());
          tasksPerCore = 1;
        }
        work = work.plus(report.result());
      }
      io.err()
          .printf(
              Locale.ROOT,
              "Round %d: %,d tasks, %,d nodes and %,d entries so far%n",
              round,
              work.tasks,
              work.nodes,
              frontier.size());
    }
  }

  private List<Task.Report> run(List<Frontier.Goal<B>> goals, Duration limit, List<String> book) {
    Broadcast<List<String>> known = spark.broadcast(book);
    List<Tuple2<Task, Seq<String>>> tasks = new ArrayList<>();
    for (Frontier.Goal<B> goal : goals) {
      Task task = new Task(game, rules.formatBoard(goal.board()), goal.score(), limit);
      tasks.add(new Tuple2<>(task, seqOf(Stream.ofNullable(executors.get(goal)).toList())));
    }
    try {
      // Only Scala's API can say where a task would rather run.
      return spark
          .sc()
          .makeRDD(seqOf(tasks), ClassTag.<Task>apply(Task.class))
          .toJavaRDD()
          .map(task -> task.run(known.value()))
          .collect();
    } finally {
      known.destroy();
    }
  }

  private static <T> Seq<T> seqOf(List<T> items) {
    return CollectionConverters.asScala(items).toSeq();
  }

  @Override
  public void close() {
    spark.close();
  }
}
