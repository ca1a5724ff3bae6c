package dev.carom.script.internal;

import dev.carom.script.ScriptApi;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import jdk.jshell.execution.LoaderDelegate;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;

/**
 * Loads a console's compiled snippets beneath the engine's own classes. A snippet finds its console through its class
 * loader, so there is no global state, and consoles do not meet.
 */
public final class ScriptLoader extends ClassLoader implements LoaderDelegate {
    private final ScriptApi api;
    private final PrintStream out;
    private final Map<String, byte[]> compiled = new ConcurrentHashMap<>();

    ScriptLoader(ScriptApi api, PrintStream out) {
        super(ScriptLoader.class.getClassLoader());
        this.api = api;
        this.out = out;
    }

    /** Returns the loader of an object whose class a snippet declared. */
    public static ScriptLoader of(Object fromSnippet) {
        return (ScriptLoader) Objects.requireNonNull(fromSnippet.getClass().getClassLoader());
    }

    public ScriptApi api() {
        return api;
    }

    public PrintStream out() {
        return out;
    }

    /** Returns the engine's jar or folder, which the compiler needs if a launcher kept it off the class path. */
    static Optional<String> engineLocation() {
        CodeSource source = ScriptLoader.class.getProtectionDomain().getCodeSource();
        try {
            return source == null || !source.getLocation().getProtocol().equals("file")
                    ? Optional.empty()
                    : Optional.of(Path.of(source.getLocation().toURI()).toString());
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    @Override
    public void load(ClassBytecodes[] classes) {
        for (ClassBytecodes each : classes) {
            compiled.put(each.name(), each.bytecodes());
        }
    }

    @Override
    public void classesRedefined(ClassBytecodes[] classes) {
        load(classes);
    }

    /** The parent loader has the engine already. */
    @Override
    public void addToClasspath(String path) {}

    @Override
    public synchronized Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = compiled.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
