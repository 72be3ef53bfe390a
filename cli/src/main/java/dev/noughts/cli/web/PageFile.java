package dev.noughts.cli.web;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the page's files in the jar. */
record PageFile(String type, URL resource) {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** A name has no folder, so no path leads to any other resource. */
  private static final Pattern PATH = Pattern.compile("/([a-z-]+\\.(html|css|js|svg))");

  private static final String PREACT =
      "/META-INF/resources/webjars/preact/%s/dist/preact.module.js"
          .formatted(ResourceBundle.getBundle("dev.noughts.cli.build").getString("preact"));

  static Optional<PageFile> at(String path) {
    Matcher name = PATH.matcher(path.equals("/") ? "/index.html" : path);
    if (!name.matches()) {
      return Optional.empty();
    }
    String resource = path.equals("/preact.js") ? PREACT : "page/" + name.group(1);
    return Optional.ofNullable(PageFile.class.getResource(resource))
        .flatMap(
            url -> Optional.ofNullable(TYPES.get(name.group(2))).map(it -> new PageFile(it, url)));
  }

  byte[] content() {
    try {
      return Resources.toByteArray(resource);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
