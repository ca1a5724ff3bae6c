package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.Limit;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses the syntax that Godot 3 and 4 use for scenes, resources, {@code project.godot} and {@code .import} files. */
final class GodotParser {
    private final GodotScanner scanner;
    private final GodotFile file;

    /** Hears where each heading and each property lies in the text. */
    interface Spans {
        Spans IGNORED = new Spans() {};

        default void heading(GodotFile.Section section, int start, int end) {}

        default void property(String key, int start, int valueStart, int end) {}
    }

    private GodotParser(String text, Path path) {
        file = new GodotFile(path);
        scanner = new GodotScanner(text, file.name());
    }

    static GodotFile parse(String text, Path path) {

        return parse(text, path, Spans.IGNORED);
    }

    static GodotFile parse(String text, Path path, Spans spans) {
        return new GodotParser(text, path).file(spans);
    }

    private GodotFile file(Spans spans) {
        Map<String, Variant> properties = new LinkedHashMap<>();
        while (scanner.peek() != GodotScanner.END) {
            int start = scanner.nextStart();
            if (scanner.take('[')) {
                properties = new LinkedHashMap<>();
                GodotFile.Section section =
                        new GodotFile.Section(scanner.word(), attributes(), new Properties(properties));
                file.add(section);
                spans.heading(section, start, scanner.tokenEnd());
            } else {
                String key = scanner.key();
                int valueStart = scanner.nextStart();
                properties.put(key, value(0));
                spans.property(key, start, valueStart, scanner.tokenEnd());
            }
        }
        return file;
    }

    private Properties attributes() {
        Map<String, Variant> attributes = new HashMap<>();
        while (!scanner.take(']')) {
            String key = scanner.word();
            // The sections of project.godot have bare names, and some of those hold spaces.
            attributes.put(key, scanner.take('=') ? value(0) : Variant.NULL);
        }
        return new Properties(attributes);
    }

    private Variant value(int depth) {
        Limit.VALUE_DEPTH.check(depth, file.name());
        if (scanner.take('&') || scanner.take('^') || scanner.take('@') || scanner.peek() == '"') {
            return new Variant.Text(scanner.string());
        } else if (scanner.take('[')) {
            return new Variant.Items(list(']', depth));
        } else if (scanner.take('{')) {
            return dictionary(depth);
        }
        String word = scanner.word();
        if (scanner.peek() == '(') {
            return call(word, depth);
        } else if ((word.equals("Array") || word.equals("Dictionary")) && scanner.take('[')) {
            return typedContainer(depth);
        }
        return switch (word) {
            case "true", "false" -> new Variant.Flag(word.equals("true"));
            case "null", "nil" -> Variant.NULL;
            default ->
                Character.isUpperCase(word.charAt(0)) || word.startsWith("#") || isTypeName(word)
                        ? new Variant.Call(word, List.of())
                        : new Variant.Numeric(number(word));
        };
    }

    private static boolean isTypeName(String word) {
        return word.equals("int") || word.equals("float") || word.equals("bool");
    }

    private double number(String word) {
        try {
            return switch (word) {
                case "inf" -> Double.POSITIVE_INFINITY;
                case "-inf", "inf_neg" -> Double.NEGATIVE_INFINITY;
                case "nan", "-nan" -> Double.NaN;
                default -> Double.parseDouble(word);
            };
        } catch (NumberFormatException notANumber) {
            throw scanner.error("expected a value, but found " + word.substring(0, Math.min(word.length(), 40)));
        }
    }

    /** Reads the rest of {@code Array[int]([1, 2])}. The types in brackets change nothing here. */
    private Variant typedContainer(int depth) {
        list(']', depth);
        scanner.expect('(');
        Variant contents = value(depth + 1);
        scanner.expect(')');
        return contents;
    }

    /** Reads values up to a closing bracket. An inline {@code Object(…)} also has colons between them. */
    private List<Variant> list(char close, int depth) {
        List<Variant> items = new ArrayList<>();
        while (!scanner.take(close)) {
            items.add(value(depth + 1));
            if (!(close == ')' && scanner.take(':'))) {
                separator(close);
            }
        }
        return items;
    }

    private void separator(char close) {
        if (!scanner.take(',') && scanner.peek() != close) {
            throw scanner.expected("',' or '" + close + "'");
        }
    }

    private Variant dictionary(int depth) {
        Map<String, Variant> entries = new LinkedHashMap<>();
        while (!scanner.take('}')) {
            String key = Properties.asText(value(depth + 1));
            scanner.expect(':');
            entries.put(key, value(depth + 1));
            separator('}');
        }
        return new Variant.Entries(entries);
    }

    private Variant call(String type, int depth) {
        scanner.expect('(');
        if (type.endsWith("ByteArray")) {
            return bytes();
        } else if (!type.endsWith("Resource") && "-+.0123456789in)".indexOf(scanner.peek()) >= 0) {
            return numbers();
        }
        List<Variant> arguments = list(')', depth);
        String first = arguments.isEmpty() ? "" : Properties.asText(arguments.get(0));
        return switch (type) {
            case "ExtResource" -> new Variant.Reference(file, true, first);
            case "SubResource" -> new Variant.Reference(file, false, first);
            case "Resource" ->
                new Variant.Link(
                        file, arguments.isEmpty() ? "" : Properties.asText(arguments.get(arguments.size() - 1)));
            case "NodePath", "StringName" -> new Variant.Text(first);
            default -> new Variant.Call(type, arguments);
        };
    }

    /** Reads into a plain array, because a mesh has millions of these. */
    private Variant numbers() {
        double[] numbers = new double[12];
        int count = 0;
        while (!scanner.take(')')) {
            if (count == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * count);
            }
            numbers[count++] = number(scanner.word());
            separator(')');
        }
        return new Variant.Numbers(Arrays.copyOf(numbers, count));
    }

    private Variant bytes() {
        if (scanner.peek() == '"') {
            String base64 = scanner.string();
            scanner.expect(')');
            try {
                return new Variant.Bytes(Base64.getMimeDecoder().decode(base64));
            } catch (IllegalArgumentException malformed) {
                throw scanner.error("a byte array is not valid base64");
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (!scanner.take(')')) {
            bytes.write((int) number(scanner.word()));
            separator(')');
        }
        return new Variant.Bytes(bytes.toByteArray());
    }
}
