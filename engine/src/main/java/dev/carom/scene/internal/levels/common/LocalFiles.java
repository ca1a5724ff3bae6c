package dev.carom.scene.internal.levels.common;

import dev.carom.scene.internal.TextDecoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and reads the files that a level names. They are always ordinary local files: nothing is ever fetched. */
public final class LocalFiles {
    private static final Pattern SCHEME = Pattern.compile("^[A-Za-z][A-Za-z0-9+.-]*:");

    private LocalFiles() {}

    /** Returns the extension in lower case, without its dot. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Returns the file's name without its extension. */
    public static String stem(Path file) {
        String name = name(file);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }

    /** Tells whether a path starts with a scheme or a drive, as a web address does. */
    public static boolean isAddress(String path) {
        return SCHEME.matcher(path).find();
    }

    /** Follows a relative path as Windows would: either slash separates, and the letter case need not match. */
    public static Optional<Path> find(Path folder, String relative) {
        Optional<Path> reached = isAddress(relative) ? Optional.empty() : Optional.of(folder);
        for (String step : relative.replace('\\', '/').split("/", -1)) {
            if (!step.isEmpty()) {
                reached = reached.flatMap(parent -> child(parent, step));
            }
        }
        return reached.filter(Files::isRegularFile).map(Path::normalize);
    }

    private static Optional<Path> child(Path folder, String name) {
        try {
            Path exact = folder.resolve(name);
            if (Files.exists(exact)) {
                return Optional.of(exact);
            }
            try (Stream<Path> siblings = Files.list(folder)) {
                return siblings.filter(sibling -> name(sibling).equalsIgnoreCase(name))
                        .min(Comparator.naturalOrder());
            }
        } catch (IOException | UncheckedIOException | InvalidPathException unreachable) {
            return Optional.empty();
        }
    }

    public static byte[] bytes(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UnusableException(name(file) + (Files.exists(file) ? " is not a file." : " does not exist."));
        }
        try {
            Limit.FILE_BYTES.check(Files.size(file), name(file));
            byte[] bytes = Files.readAllBytes(file);
            if (new String(bytes, 0, Math.min(bytes.length, 40), StandardCharsets.ISO_8859_1)
                    .startsWith("version https://git-lfs")) {
                throw new UnusableException(
                        name(file) + " is a Git LFS pointer, not the file itself. Run git lfs pull.");
            }
            return bytes;
        } catch (AccessDeniedException denied) {
            throw new UnusableException(name(file) + " cannot be read: permission denied.");
        } catch (IOException failure) {
            throw new UnusableException(name(file) + " cannot be read: " + failure.getMessage() + ".");
        }
    }

    public static String text(Path file) {
        return text(bytes(file));
    }

    /** Decodes text, and ends every line with a line feed alone. */
    public static String text(byte[] bytes) {
        return TextDecoder.decode(bytes).text().replace("\r\n", "\n").replace('\r', '\n');
    }
}
