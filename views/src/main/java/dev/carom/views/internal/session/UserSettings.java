package dev.carom.views.internal.session;

import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.Property;

/** What the window remembers between runs. A missing or damaged value takes its default. */
public final class UserSettings {
    /** The system property that names another folder. */
    public static final String FOLDER_PROPERTY = "carom.settings";

    private static final String FILE = "settings.properties";

    private final Path folder;
    private final Properties changed = new Properties();
    private final Properties stored;

    public UserSettings(Path folder) {
        this.folder = folder;
        stored = read();
    }

    /** Returns the folder in {@link #FOLDER_PROPERTY} or {@code CAROM_SETTINGS}, or else the platform's usual one. */
    public static Path usualFolder() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home", "."));
        Path usual = system.startsWith("mac")
                ? home.resolve("Library/Application Support")
                : variable(system.startsWith("windows") ? "APPDATA" : "XDG_CONFIG_HOME")
                        .orElse(home.resolve(".config"));
        return Optional.ofNullable(System.getProperty(FOLDER_PROPERTY))
                .map(Path::of)
                .or(() -> variable("CAROM_SETTINGS"))
                .orElse(usual.resolve("carom"));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(text -> !text.isBlank())
                .map(Path::of);
    }

    public Path folder() {
        return folder;
    }

    public String get(String key, String fallback) {
        return changed.getProperty(key, stored.getProperty(key, fallback));
    }

    public double number(String key, double fallback) {
        try {
            double value = Double.parseDouble(get(key, ""));
            return Double.isFinite(value) ? value : fallback;
        } catch (NumberFormatException damaged) {
            return fallback;
        }
    }

    public void put(String key, Object value) {
        changed.setProperty(key, value.toString());
    }

    /** Gives a property its remembered value, and remembers its changes. */
    public void remember(String key, BooleanProperty property) {
        remember(key, property, Boolean::valueOf);
    }

    /** Gives a property its remembered value, and remembers its changes. */
    public void remember(String key, DoubleProperty property) {
        remember(key, property, text -> number(key, property.get()));
    }

    /** Gives a property its remembered value, unless {@code parser} refuses it, and remembers its changes. */
    public <T> void remember(String key, Property<T> property, Function<String, T> parser) {
        String text = get(key, "");
        try {
            if (!text.isEmpty()) {
                property.setValue(parser.apply(text));
            }
        } catch (IllegalArgumentException damaged) {
            put(key, "");
        }
        property.addListener((source, old, value) -> put(key, value instanceof Enum<?> choice ? choice.name() : value));
    }

    /** Writes this window's changes over what is stored now, so that two windows keep each other's. */
    public Path save() throws IOException {
        Properties merged = read();
        merged.putAll(changed);
        Files.createDirectories(folder);
        Path file = folder.resolve(FILE);
        AtomicFile.write(file, out -> merged.store(new OutputStreamWriter(out, StandardCharsets.UTF_8), "Carom"));
        return file;
    }

    private Properties read() {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(folder.resolve(FILE))) {
            properties.load(reader);
            return properties;
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return new Properties();
        }
    }
}
