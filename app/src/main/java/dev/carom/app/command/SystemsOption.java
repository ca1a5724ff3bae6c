package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.debug.GameSystems;
import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Loads a game's own systems for a replay. */
final class SystemsOption {
    @Option(
            names = "--systems",
            paramLabel = "CLASS",
            description = "Run the game's own systems too: a class that implements dev.carom.debug.GameSystems.")
    private String className = "";

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "The folders and jars that hold the game's classes, as for java.")
    private String classPath = "";

    Optional<GameSystems> load() throws MalformedURLException {
        if (className.isEmpty()) {
            if (!classPath.isEmpty()) {
                throw new CommandException("--class-path needs --systems");
            }
            return Optional.empty();
        }
        try {
            Class<?> type = Class.forName(className, false, loader());
            if (!GameSystems.class.isAssignableFrom(type)) {
                throw new CommandException(
                        "--systems: " + className + " does not implement " + GameSystems.class.getName());
            }
            return Optional.of(
                    type.asSubclass(GameSystems.class).getConstructor().newInstance());
        } catch (ClassNotFoundException e) {
            throw new CommandException("--systems: there is no class " + className + " on the --class-path", e);
        } catch (InvocationTargetException e) {
            throw new CommandException("--systems: " + className + " could not be made: " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new CommandException("--systems: " + className + " needs a public constructor without arguments", e);
        } catch (LinkageError e) {
            throw new CommandException("--systems: " + className + " cannot be loaded: " + e, e);
        }
    }

    private ClassLoader loader() throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                urls.add(new File(entry).toURI().toURL());
            }
        }
        return new URLClassLoader(urls.toArray(URL[]::new), GameSystems.class.getClassLoader());
    }
}
