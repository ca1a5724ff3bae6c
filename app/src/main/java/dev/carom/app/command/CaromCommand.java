package dev.carom.app.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.app.terminal.AsciiLocale;
import dev.carom.app.terminal.Terminal;
import dev.carom.scene.Samples;
import dev.carom.scene.internal.Spelling;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command: it picks a subcommand, and turns every failure into a message and an exit status. */
@Command(
        name = "carom",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = CaromCommand.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        subcommands = {
            OpenCommand.class,
            RunCommand.class,
            ShotCommand.class,
            WhyCommand.class,
            ListenCommand.class,
            CaptureCommand.class,
            ReplayCommand.class,
            DiffCommand.class,
            TrimCommand.class,
            DiagnoseCommand.class,
            CheckCommand.class,
            LeaksCommand.class,
            ConvertCommand.class,
            ApplyCommand.class,
            DecomposeCommand.class,
            GodotCommand.class,
            SamplesCommand.class,
            SchemaCommand.class,
            HelpCommand.class
        })
public final class CaromCommand {
    private static final String[] DESCRIPTION = {
        "A visual physics debugger and a deterministic physics engine.",
        "With no command it opens the window on a sample."
    };
    private static final String[] FOOTER = {
        "",
        "A SCENE is a scene file (.json), a level (.tscn, .gltf, .glb, .obj) or the name",
        "of a sample. Exit status: 0 done, 1 problem found, 2 bad input."
    };

    private final Terminal terminal;

    private CaromCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    Terminal terminal() {
        return terminal;
    }

    /** Runs a command line to its end, and returns the exit status. */
    public static int execute(Terminal terminal, String... arguments) {
        try {
            AsciiLocale.requireReadable(arguments);
            StringWriter help = new StringWriter();
            CommandLine parser = parser(terminal).setOut(new PrintWriter(help));
            int status = parser.execute(withCommand(parser, arguments));
            if (status <= ExitStatus.FINDING) {
                terminal.text(help.toString());
                terminal.flush();
            }
            return status;
        } catch (RuntimeException | Error failure) {
            return ErrorHandler.report(failure, terminal);
        }
    }

    private static CommandLine parser(Terminal terminal) {
        CommandLine parser = new CommandLine(new CaromCommand(terminal))
                // Godot starts the names of unnamed nodes with @.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .setParameterExceptionHandler((mistake, arguments) -> explain(mistake, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> ErrorHandler.report(failure, terminal));
        parser.getCommandSpec().usageMessage().description(DESCRIPTION).footer(FOOTER);
        return parser;
    }

    /** No command means {@code open}, and so does a lone sample or file, such as a desktop passes on a double click. */
    private static String[] withCommand(CommandLine parser, String[] arguments) {
        boolean opens = arguments.length == 0
                || (arguments.length == 1
                        && !parser.getSubcommands().containsKey(arguments[0])
                        && (new File(arguments[0]).isFile()
                                || Samples.find(arguments[0]).isPresent()));
        return opens ? Stream.concat(Stream.of("open"), Stream.of(arguments)).toArray(String[]::new) : arguments;
    }

    private static int explain(ParameterException mistake, Terminal terminal) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String message = mistake.getMessage();
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                message = "there is no option " + word
                        + Spelling.suggestion(word, command.optionsMap().keySet());
            } else if (command.parent() == null) {
                message = "there is no command or file \"" + word + "\""
                        + Spelling.suggestion(word, command.subcommands().keySet());
            } else {
                message = "\"" + word + "\" is an extra argument. Put a name with spaces in quotes";
            }
        }
        terminal.message(message + "\nSee '" + command.qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    /** Reads the version that Maven filtered into a resource. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in =
                    Objects.requireNonNull(CaromCommand.class.getResourceAsStream("/dev/carom/app/version.txt"))) {
                return new String[] {"Carom " + new String(in.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
