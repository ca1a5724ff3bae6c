package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.HexFormat;

/** The lexer for Godot's text files. */
final class GodotScanner {
    static final int END = -1;

    private final String text;
    private final String fileName;
    private int position;
    private int tokenEnd;

    GodotScanner(String text, String fileName) {
        this.text = text;
        this.fileName = fileName;
    }

    /** Skips white space and comments, and returns the next character without taking it. */
    int peek() {
        while (position < text.length()) {
            char next = text.charAt(position);
            if (next == ';' || (next == '#' && startsLine())) {
                int lineEnd = text.indexOf('\n', position);
                position = lineEnd < 0 ? text.length() : lineEnd;
            } else if (next <= ' ') {
                position++;
            } else {
                return next;
            }
        }
        return END;
    }

    /** Returns where the next token starts. */
    int nextStart() {
        peek();
        return position;
    }

    /** Returns where the last token that was taken ends. */
    int tokenEnd() {
        return tokenEnd;
    }

    private boolean startsLine() {
        return position == 0 || text.charAt(position - 1) == '\n';
    }

    boolean take(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            tokenEnd = ++position;
        }
        return found;
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            throw expected("'" + wanted + "'");
        }
    }

    /** Takes a run of characters up to white space or punctuation: a name, a keyword or a number. */
    String word() {
        peek();
        int start = position;
        while (position < text.length()
                && text.charAt(position) > ' '
                && "[](){}=,:;\"".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        if (position == start) {
            throw expected("a name or a value");
        }
        tokenEnd = position;
        return text.substring(start, position);
    }

    /** Takes a property's name, which may hold nearly anything, and the equals sign after it. */
    String key() {
        String key;
        if (peek() == '"') {
            key = string();
        } else {
            int start = position;
            while (position < text.length() && text.charAt(position) != '=' && text.charAt(position) != '\n') {
                position++;
            }
            key = text.substring(start, position).strip();
            if (key.startsWith("<<<<<<<")) {
                throw error("the file has an unresolved merge conflict");
            }
            if (position == text.length() || text.charAt(position) == '\n') {
                throw error("expected a heading or a line like name = value");
            }
        }
        expect('=');
        return key;
    }

    /** Takes a quoted string, which may span lines. */
    String string() {
        expect('"');
        int start = position;
        StringBuilder result = new StringBuilder();
        while (position < text.length()) {
            char next = text.charAt(position++);
            if (next == '"') {
                tokenEnd = position;
                return result.toString();
            } else if (next == '\\' && position < text.length()) {
                escape(result);
            } else {
                result.append(next);
            }
        }
        position = start;
        throw error("a string starts here and never ends");
    }

    private void escape(StringBuilder result) {
        char code = text.charAt(position++);
        int digits = code == 'u' ? 4 : code == 'U' ? 6 : 0;
        if (digits > 0 && position + digits <= text.length()) {
            String hex = text.substring(position, position + digits);
            if (hex.chars().allMatch(HexFormat::isHexDigit) && Character.isValidCodePoint(Integer.parseInt(hex, 16))) {
                result.appendCodePoint(Integer.parseInt(hex, 16));
                position += digits;
                return;
            }
        }
        int control = "btnfr".indexOf(code);
        result.append(control < 0 ? code : "\b\t\n\f\r".charAt(control));
    }

    UnusableException expected(String what) {
        int next = peek();
        return error(
                "expected " + what + ", but found " + (next == END ? "the end of the file" : "'" + (char) next + "'"));
    }

    UnusableException error(String problem) {
        long line = 1
                + text.chars()
                        .limit(position)
                        .filter(character -> character == '\n')
                        .count();
        return new UnusableException(fileName + ", line " + line + ": " + problem + ".");
    }
}
