package dev.carom.app.command;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.debug.internal.analysis.QueryWhy;
import dev.carom.debug.internal.analysis.WhyAnalysis;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.tick.HeadlessRun;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.physics.ColliderId;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "why", description = "Says why two things do or do not collide.")
final class WhyCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SCENE", description = SCENE_HELP + " Or a recording.")
    private String scene = "";

    @Parameters(index = "1", paramLabel = "A", description = "The name of a body, a collider or a recorded query.")
    private String first = "";

    @Parameters(index = "2", paramLabel = "B", description = "The name of another.")
    private String second = "";

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Ask at this tick instead of the first.")
    private @Nullable Integer ticks;

    @Mixin
    private RunOption recordedRun = new RunOption();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    /** The two, if they have died. The world forgets a name soon after. */
    private final Map<String, Departed> dead = new LinkedHashMap<>();

    private record Departed(ColliderId id, long tick) {}

    @Override
    public Integer call() {
        if (first.equals(second)) {
            throw new CommandException("both names are \"" + first + "\"; name two different things");
        }
        if (isRecording(scene)) {
            try (RecordedTimeline recorded = recordedRun.openAt(scene, ticks)) {
                recorded.truncationNotice().ifPresent(this::warn);
                print(explain(recorded.view()), recorded.tick());
            }
        } else {
            try (HeadlessRun run = new HeadlessRun(openScene(scene), 0)) {
                advance(run, ticks == null ? 0 : ticks);
                print(explain(run.view()), run.view().tick());
            }
        }
        return ExitStatus.DONE;
    }

    private void print(PairExplanation explanation, long tick) {
        if (json) {
            terminal().json(out -> write(explanation, tick, out));
        } else {
            terminal().line(explanation.verdict() + ": " + explanation.text());
            explanation.fix().ifPresent(fix -> terminal().line("To mend it: " + fix.label()));
        }
    }

    private void advance(HeadlessRun run, int count) {
        try (ProgressBar progress = progress("running")) {
            for (int tick = 0; tick < count; tick++) {
                run.step();
                run.view().events().departed.forEach((key, name) -> {
                    if (name.equals(first) || name.equals(second)) {
                        dead.put(
                                name,
                                new Departed(ColliderKeys.id(key), run.view().tick()));
                    }
                });
                progress.show((double) tick / count);
            }
        }
    }

    private PairExplanation explain(TickView view) {
        NameTable names = new NameCache().names(view);
        Optional<PairExplanation> ofQuery = view.output().queries().stream()
                .filter(query -> query.name().equals(first) && names.find(first).isEmpty())
                .findFirst()
                .map(query -> new QueryWhy(view, query).explain(find(second, names)));
        if (ofQuery.isPresent()) {
            return ofQuery.get();
        }
        PairExplanation explanation = WhyAnalysis.explain(view, find(first, names), find(second, names));
        String deaths = dead.entrySet().stream()
                .filter(each -> names.find(each.getKey()).isEmpty())
                .map(each -> each.getKey() + " died in tick " + each.getValue().tick())
                .collect(joining(" and "));
        String text = deaths + ", so " + first + " and " + second + " cannot collide in tick " + view.tick() + ".";
        return deaths.isEmpty()
                ? explanation
                : new PairExplanation(explanation.verdict(), text, explanation.gap(), Optional.empty());
    }

    private ColliderId find(String name, NameTable names) {
        return names.find(name)
                .or(() -> Optional.ofNullable(dead.get(name)).map(Departed::id))
                .orElseThrow(() -> new CommandException(scene + ": " + NameSearch.notFound(name, names)));
    }

    private void write(PairExplanation explanation, long tick, JsonGenerator out) throws IOException {
        out.writeStringField("verdict", explanation.verdict());
        out.writeStringField("explanation", explanation.text());
        if (Double.isFinite(explanation.gap())) {
            out.writeNumberField("gap", explanation.gap());
        } else {
            out.writeNullField("gap");
        }
        out.writeNumberField("tick", tick);
        if (explanation.fix().isPresent()) {
            out.writeStringField("fix", explanation.fix().get().label());
        }
    }
}
