package dev.noughts.spark;

import dev.noughts.ai.cluster.Worker;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.GameRecord;
import java.io.File;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.apache.spark.storage.BlockManagerId;

/**
 * One question for an executor. It is all text, since a game's own classes need not be
 * serializable.
 *
 * @param goal 1 to ask whether the side to move wins, and 0 whether it avoids a loss
 */
record Task(Game game, String position, int goal, Duration limit) implements Serializable {
  /** An executor's tasks share one solver, and so its table. */
  private static final Map<Game, Worker<?, ?>> WORKERS = new ConcurrentHashMap<>();

  /**
   * What an executor needs to find the rules.
   *
   * @param record a saved game
   * @param plugins the names of the jars that Spark has sent along
   */
  record Game(String record, List<String> plugins) implements Serializable {
    Worker<?, ?> newWorker() {
      String jars =
          plugins.stream().map(SparkFiles::get).collect(Collectors.joining(File.pathSeparator));
      Catalog catalog = Catalog.load(Task.class.getClassLoader(), Io.system(), jars);
      return new Worker<>(
          GameRecord.parse(record, catalog.all()).rules(), Runtime.getRuntime().maxMemory() / 2);
    }
  }

  /**
   * What a task has done, and where.
   *
   * @param executor as Spark names a preferred location
   */
  record Report(Worker.Result result, String executor) implements Serializable {}

  /** Works on the question, given the lines of the driver's book. */
  Report run(List<String> book) {
    BlockManagerId here = SparkEnv.get().blockManager().blockManagerId();
    return new Report(
        WORKERS.computeIfAbsent(game, Game::newWorker).run(position, goal, limit, book),
        "executor_" + here.host() + "_" + here.executorId());
  }
}
