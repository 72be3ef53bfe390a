package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import com.google.common.io.ByteStreams;
import dev.noughts.ai.network.Architecture;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.search.Features;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The text of a model: a {@link Header}, and then its numbers, gzipped and in Base64. */
public final class ModelFile {

  /** More than the largest network needs, even if it does not compress. */
  private static final int MAX_BYTES = 50_000_000;

  private ModelFile() {}

  public static byte[] format(Settings settings, Trained trained) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(zipped)))) {
      out.writeLong(trained.experience());
      if (trained instanceof TrainedNnue nnue) {
        write(nnue, out);
      } else {
        write((TrainedConvNet) trained, out);
      }
    }
    String body = BaseEncoding.base64().withSeparator("\n", 100).encode(zipped.toByteArray());
    int version = trained instanceof TrainedNnue ? 1 : 2;
    return (Header.start(FileKind.MODEL, version, settings).add("weights") + body + "\n")
        .getBytes(UTF_8);
  }

  private static void write(TrainedNnue trained, DataOutputStream out) throws IOException {
    out.writeBoolean(trained.grid().isPresent());
    if (trained.grid().isPresent()) {
      write(trained.grid().get(), out);
    }
    out.writeInt(trained.network().features());
    for (short weight : trained.network().weights()) {
      out.writeShort(weight);
    }
  }

  private static void write(TrainedConvNet trained, DataOutputStream out) throws IOException {
    write(trained.alphabet(), out);
    out.writeInt(trained.squares());
    out.writeInt(trained.size().channels());
    out.writeInt(trained.size().blocks());
    out.writeInt(trained.weights().length);
    for (float weight : trained.weights()) {
      out.writeFloat(weight);
    }
  }

  private static void write(GridAlphabet alphabet, DataOutputStream out) throws IOException {
    out.writeUTF(alphabet.marks());
    out.writeInt(alphabet.numbers());
  }

  /** Reads a whole file, unless it is too large. */
  public static LineReader lines(InputStream in) throws IOException {
    byte[] content = ByteStreams.toByteArray(ByteStreams.limit(in, MAX_BYTES + 1));
    if (content.length > MAX_BYTES) {
      throw new NotationException("The file is over 50 MB, too large for a model");
    }
    return new LineReader(new StringReader(new String(content, UTF_8)), MAX_BYTES);
  }

  /** Reads what follows the header, or throws {@link NotationException}. */
  public static Trained parse(Header header, LineReader afterHeader) throws IOException {
    StringBuilder body = new StringBuilder();
    for (var line = afterHeader.next(); line.isPresent(); line = afterHeader.next()) {
      body.append(line.get());
    }
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new GZIPInputStream(
                    new ByteArrayInputStream(Base64.getDecoder().decode(body.toString())))))) {
      long experience = in.readLong();
      Trained trained =
          header.version() == 1 ? readNnue(in, experience) : readConvNet(in, experience);
      // Only the end of the stream tests gzip's checksum.
      checkArgument(experience >= 0 && in.read() < 0);
      return trained;
    } catch (IOException | IllegalArgumentException e) {
      throw new NotationException("The weights are damaged or cut short");
    }
  }

  private static TrainedConvNet readConvNet(DataInputStream in, long experience)
      throws IOException {
    GridAlphabet alphabet = new GridAlphabet(in.readUTF(), in.readInt());
    int squares = in.readInt();
    Architecture.Size size = new Architecture.Size(in.readInt(), in.readInt());
    int count = in.readInt();
    checkArgument(0 < count && count <= MAX_BYTES / Float.BYTES);
    float[] weights = new float[count];
    for (int i = 0; i < count; i++) {
      weights[i] = in.readFloat();
      checkArgument(Float.isFinite(weights[i]));
    }
    return new TrainedConvNet(alphabet, squares, size, weights, experience);
  }

  private static TrainedNnue readNnue(DataInputStream in, long experience) throws IOException {
    Optional<GridAlphabet> grid =
        in.readBoolean()
            ? Optional.of(new GridAlphabet(in.readUTF(), in.readInt()))
            : Optional.empty();
    int features = in.readInt();
    checkArgument(0 < features && features <= Features.MAX_COUNT);
    short[] weights = new short[Network.size(features)];
    byte[] bytes = new byte[Short.BYTES * weights.length];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asShortBuffer().get(weights);

    return new TrainedNnue(grid, new Network(weights), experience);
  }
}
