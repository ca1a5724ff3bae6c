package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.LevelNote;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text of one section of a Godot file. What is not set anew keeps its spelling, its spaces and its comments. */
final class SectionText {
    private static final int MAX_SHOWN = 200;
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\w.])[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?(?![\\w.])");

    /**
     * A heading or a property.
     *
     * @param lead the blank lines and comments above it
     * @param start all before the value, or the whole heading
     * @param tail the rest of its last line
     */
    record Line(String lead, String key, String start, String value, String tail) {
        String text() {
            return lead + start + value + tail;
        }
    }

    final GodotFile.Section parsed;
    private final String newline;

    /** The heading, then the properties. */
    private final List<Line> lines = new ArrayList<>();

    private List<Line> original = List.of();
    private boolean removed;

    SectionText(GodotFile.Section parsed, Line heading, String newline) {
        this.parsed = parsed;
        this.newline = newline;
        lines.add(heading);
    }

    void add(Line property) {
        lines.add(property);
    }

    /** Notes that the file holds the section as it is now. */
    void markOriginal() {
        original = List.copyOf(lines);
    }

    boolean is(String tag) {
        return !removed && parsed.tag().equals(tag);
    }

    String attribute(String name) {
        return parsed.attributes().text(name);
    }

    List<Line> properties() {
        return List.copyOf(lines.subList(1, lines.size()));
    }

    Optional<String> get(String key) {
        int index = indexOf(key);
        return index < 0 ? Optional.empty() : Optional.of(lines.get(index).value);
    }

    /** Of two with one key, the later counts. */
    private int indexOf(String key) {
        return IntStream.range(1, lines.size())
                .filter(index -> lines.get(index).key.equals(key))
                .max()
                .orElse(-1);
    }

    /** Sets a property. A new one goes last, but a transform first, as Godot has it. */
    void set(String key, String value) {
        int index = indexOf(key);
        if (index >= 0) {
            Line old = lines.get(index);
            lines.set(index, new Line(old.lead, key, old.start, keepingNumbers(old.value, value), old.tail));
        } else {
            lines.add(key.equals("transform") ? 1 : lines.size(), new Line("", key, key + " = ", value, newline));
        }
    }

    void unset(String key) {
        for (int index = indexOf(key); index > 0; index = indexOf(key)) {
            lines.remove(index);
        }
    }

    void remove() {
        removed = true;
    }

    /** Where a value keeps its form, only the numbers that differ are spelled anew. */
    private static String keepingNumbers(String old, String value) {
        List<String> numbers =
                NUMBER.matcher(value).results().map(MatchResult::group).toList();
        if (value.contains("Resource") || !form(old).equals(form(value))) {
            return value;
        }
        Iterator<String> wanted = numbers.iterator();
        return NUMBER.matcher(old).replaceAll(found -> {
            String number = wanted.next();
            double was = Double.parseDouble(found.group());
            // Bit masks are large and exact. Other numbers are 32-bit floats.
            double tolerance = Math.abs(was) < 1e6 ? 2e-7 * Math.max(1, Math.abs(was)) : 0;
            return Math.abs(Double.parseDouble(number) - was) <= tolerance ? found.group() : number;
        });
    }

    private static String form(String value) {
        return NUMBER.matcher(value).replaceAll("0").replaceAll("\\s", "");
    }

    /** A section that is removed leaves the comments above it. */
    void appendTo(StringBuilder text) {
        if (removed) {
            text.append(lines.get(0).lead.isBlank() ? "" : lines.get(0).lead);
            return;
        }
        for (Line line : lines) {
            // The file's last line may have no end, and two headings may share a line.
            if (!original.contains(line)
                    && !text.isEmpty()
                    && line.tail.equals(newline)
                    && "\r\n".indexOf(text.charAt(text.length() - 1)) < 0) {
                text.append(newline);
            }
            text.append(line.text());
        }
    }

    /** Returns the lines that were removed and added, each after a minus or a plus, under the heading. */
    List<String> diff() {
        List<Line> now = removed ? List.of() : lines;
        List<String> diff = new ArrayList<>();
        original.stream().filter(line -> !now.contains(line)).forEach(line -> diff.add(shown("- ", line)));
        now.stream().filter(line -> !original.contains(line)).forEach(line -> diff.add(shown("+ ", line)));
        if (!diff.isEmpty() && !removed && !original.isEmpty()) {
            diff.add(0, shown("  ", lines.get(0)));
        }
        return diff;
    }

    private static String shown(String mark, Line line) {
        String text = line.start + line.value;
        return mark + LevelNote.printable(text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "…" : text);
    }
}
