package dev.carom.scene.internal.levels;

import dev.carom.scene.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One line of the report on an import or an export.
 *
 * @param path the node path in the level, or the entity's name in an export
 * @param reason what happened and why, as a sentence
 */
public record LevelNote(Kind kind, String path, String reason) {
    private static final int PATHS_PER_LINE = 8;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    /** What happened to the part, the most serious first. */
    public enum Kind {
        /** It could not be read, and may collide in its own engine. */
        UNREAD,
        APPROXIMATED,
        /** It was left out on purpose: it is disabled, or is no collider. */
        SKIPPED,
        /** It is art that was never meant to collide. This is only listed to explain a level with no colliders. */
        ART
    }

    /** Returns the report for a terminal: paths that have the same reason share a line, a few at a time. */
    public static List<String> summarize(List<LevelNote> notes) {
        Map<LevelNote, List<String>> pathsByReason = new LinkedHashMap<>();
        for (LevelNote note : notes) {
            pathsByReason
                    .computeIfAbsent(note.at(""), _key -> new ArrayList<>())
                    .add(note.path);
        }
        List<String> lines = new ArrayList<>();
        pathsByReason.forEach((note, paths) -> {
            for (int from = 0; from < paths.size(); from += PATHS_PER_LINE) {
                lines.add(note.at(String.join(", ", paths.subList(from, Math.min(paths.size(), from + PATHS_PER_LINE))))
                        .toString());
            }
        });
        return lines;
    }

    public LevelNote at(String otherPath) {
        return new LevelNote(kind, otherPath, reason);
    }

    /** Returns one line. Control characters in names become spaces, which rules out terminal escape sequences. */
    @Override
    public String toString() {
        return printable((kind == Kind.APPROXIMATED ? "Approximated " : "Skipped ") + path + ": " + reason);
    }

    /** Returns the problem that {@code check} lists for an unread part. */
    public Problem toProblem() {
        String message = printable('"' + path + "\" could not be read, so any colliders in it are missing. " + reason);
        return new Problem("unread-part", List.of(), List.of(path), message, Optional.empty());
    }

    /** Replaces control characters with spaces. */
    public static String printable(String line) {
        return UNPRINTABLE.matcher(line).replaceAll(" ");
    }
}
