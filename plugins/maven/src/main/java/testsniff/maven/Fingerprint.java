package testsniff.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/** A digest of some texts, and of the names, sizes and times of some files. Their order plays no part. */
final class Fingerprint extends SimpleFileVisitor<Path> {
  private final Set<String> parts = new TreeSet<>();

  void add(String text) {
    parts.add(text);
  }

  /** A file or a whole folder. It need not exist. */
  void add(File file) throws IOException {
    Files.walkFileTree(file.toPath(), EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
  }

  String digest() {
    return UUID.nameUUIDFromBytes(String.join("\0", parts).getBytes(UTF_8)).toString();
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return folder.endsWith("node_modules") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    parts.add(file + " " + attributes.size() + " " + attributes.lastModifiedTime().toMillis());
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) {
    parts.add(failure.toString());
    return FileVisitResult.CONTINUE;
  }
}
