package dev.noughts.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import dev.noughts.core.internal.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Keeps the classes of each source file in the user's cache folder, since starting the compiler
 * takes about a second. The cache only saves time, so a fault in it is never reported.
 */
record ClassCache(Path folder) {
  static ClassCache in(Map<String, String> environment) {
    String home = environment.getOrDefault("XDG_CACHE_HOME", "");
    return new ClassCache(
        (home.isBlank() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(home))
            .resolve("noughts"));
  }

  /**
   * Returns the classes of a source, and compiles it unless that has been done for this very text.
   */
  Map<String, byte[]> classesOf(Path file, String source) throws IOException {
    Path archive = folder.resolve(hash(file.toAbsolutePath().normalize().toString()) + ".zip");
    String stamp = hash(source + Runtime.version() + classPathStamp());
    Optional<Map<String, byte[]>> kept = read(archive, stamp);
    if (kept.isPresent()) {
      return kept.get();
    }
    Map<String, byte[]> classes = SourceCompiler.compile(file, source);
    write(archive, stamp, classes);
    return classes;
  }

  /** Classes that were compiled against another build of Noughts may not suit this one. */
  private static String classPathStamp() {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getProperty("java.class.path"))
        .map(entry -> entry + new File(entry).lastModified())
        .collect(joining());
  }

  private static String hash(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString();
  }

  private static Optional<Map<String, byte[]>> read(Path archive, String stamp) {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      Map<String, byte[]> classes = new TreeMap<>();
      for (ZipEntry entry : Collections.list(zip.entries())) {
        classes.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
      return Optional.of(classes).filter(unused -> stamp.equals(zip.getComment()));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  private void write(Path archive, String stamp, Map<String, byte[]> classes) {
    try {
      Files.createDirectories(folder);
      Files.deleteIfExists(archive);
      var unused =
          AtomicFile.create(
              archive,
              out -> {
                try (ZipOutputStream zip = new ZipOutputStream(out)) {
                  zip.setComment(stamp);
                  for (Map.Entry<String, byte[]> type : classes.entrySet()) {
                    zip.putNextEntry(new ZipEntry(type.getKey()));
                    zip.write(type.getValue());
                  }
                }
              });
    } catch (IOException readOnlyOrFull) {
      // The next start compiles again.
    }
  }
}
