package dev.carom.views.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;

/** What tells one state of a file from another. */
record FileStamp(long size, Instant modified) {
    static final FileStamp MISSING = new FileStamp(-1, Instant.EPOCH);

    static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(
                    attributes.size(), attributes.lastModifiedTime().toInstant());
        } catch (IOException unreadable) {
            return MISSING;
        }
    }
}
