package dev.noughts.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.noughts.cli.io.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source file with the JDK's compiler, and nothing that lies beside it. */
final class SourceCompiler {
  private SourceCompiler() {}

  /**
   * Returns the bytes of each class by its name, or throws a {@link Failure} with javac's own
   * words.
   */
  static Map<String, byte[]> compile(Path file, String source) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw Failure.of("A JDK is needed to compile " + file + ", and this Java has no compiler");
    }
    Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      files.setLocation(StandardLocation.SOURCE_PATH, List.of());
      List<String> options =
          List.of("-g", "-proc:none", "-classpath", System.getProperty("java.class.path"));
      if (!compiler
          .getTask(messages, into(classes, files), null, options, null, List.of(unit(file, source)))
          .call()) {
        throw Failure.verbatim(messages.toString().stripTrailing());
      }
    }
    return new TreeMap<>(Maps.transformValues(classes, ByteArrayOutputStream::toByteArray));
  }

  private static JavaFileObject unit(Path file, String source) {
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return file.toString();
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
      }
    };
  }

  private static JavaFileManager into(
      Map<String, ByteArrayOutputStream> classes, JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("class:///" + classes.size()), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }
}
