package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import com.google.common.io.ByteStreams;
import dev.noughts.ai.file.Header;
import dev.noughts.ai.file.TextLines;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.search.Features;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The text of a model: a {@link Header}, and then its numbers, gzipped and in Base64. */
public final class ModelFile {
  public static final Header HEADER = new Header("model", 1, "weights");

  /** More than the largest network needs, even if it does not compress. */
  private static final int MAX_BYTES = 50_000_000;

  private ModelFile() {}

  public static byte[] format(Settings settings, Evaluation evaluation) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(zipped)))) {
      out.writeLong(evaluation.experience());
      out.writeBoolean(evaluation.grid().isPresent());
      if (evaluation.grid().isPresent()) {
        out.writeUTF(evaluation.grid().get().marks());
        out.writeInt(evaluation.grid().get().numbers());
      }
      out.writeInt(evaluation.network().features());
      for (short weight : evaluation.network().weights()) {
        out.writeShort(weight);
      }
    }
    String body = BaseEncoding.base64().withSeparator("\n", 100).encode(zipped.toByteArray());
    return (HEADER.format(settings) + body + "\n").getBytes(UTF_8);
  }

  /** Reads a whole file, unless it is too large. */
  public static TextLines lines(InputStream in) throws IOException {
    byte[] content = ByteStreams.toByteArray(ByteStreams.limit(in, MAX_BYTES + 1));
    if (content.length > MAX_BYTES) {
      throw new NotationException("The file is over 50 MB, too large for a model");
    }
    return new TextLines(content);
  }

  /** Reads what follows the header, or throws {@link NotationException}. */
  public static Evaluation parse(TextLines afterHeader) {
    StringBuilder body = new StringBuilder();
    for (String line = afterHeader.next(); !line.isEmpty(); line = afterHeader.next()) {
      body.append(line);
    }
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new GZIPInputStream(
                    new ByteArrayInputStream(Base64.getDecoder().decode(body.toString())))))) {
      return parse(in);
    } catch (IOException | IllegalArgumentException e) {
      throw new NotationException("The weights are damaged or cut short");
    }
  }

  private static Evaluation parse(DataInputStream in) throws IOException {
    long experience = in.readLong();
    Optional<GridAlphabet> grid =
        in.readBoolean()
            ? Optional.of(new GridAlphabet(in.readUTF(), in.readInt()))
            : Optional.empty();
    int features = in.readInt();
    checkArgument(experience >= 0 && 0 < features && features <= Features.MAX_COUNT);
    short[] weights = new short[Network.size(features)];
    byte[] bytes = new byte[Short.BYTES * weights.length];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asShortBuffer().get(weights);
    // Only the end of the stream tests gzip's checksum.
    checkArgument(in.read() < 0);
    return new Evaluation(grid, new Network(weights), experience);
  }
}
