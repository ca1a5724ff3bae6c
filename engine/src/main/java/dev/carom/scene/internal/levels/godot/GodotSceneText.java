package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code .tscn} file as sections that can be changed, added and removed, while every other character stays. */
final class GodotSceneText {
    private static final Pattern SUB_RESOURCE = Pattern.compile("SubResource\\s*\\(\\s*\"?([^\")\\s]+)");
    private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*(;[^\\r\\n]*)?(\\r\\n|\\r|\\n|\\z)");

    private final Path path;
    private final String newline;
    private final List<SectionText> sections;
    private final String ending;
    private final Map<String, SectionText> nodes = new HashMap<>();
    private final Map<String, SectionText> resources = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Set<String> editable = new HashSet<>();

    /** What is added after the last section of its kind. Godot needs a resource before its use, and a node after its parent. */
    private final List<SectionText> newResources = new ArrayList<>();

    private final List<SectionText> newNodes = new ArrayList<>();
    private final List<SectionText> newEditables = new ArrayList<>();

    final GodotText spelling;
    private int lastNumber;

    GodotSceneText(TextFile file, Path path, boolean legacy) {
        this.path = path;
        newline = file.newline();
        spelling = new GodotText(legacy);
        Splitter splitter = new Splitter(file.text());
        sections = splitter.sections;
        ending = file.text().substring(splitter.done);
        sections.forEach(SectionText::markOriginal);
        sections.forEach(this::index);
    }

    /** Cuts a text into lines where the parser found headings and properties. */
    private final class Splitter implements GodotParser.Spans {
        final List<SectionText> sections = new ArrayList<>();
        private final String text;
        int done;

        Splitter(String text) {
            this.text = text;
            GodotParser.parse(text.replaceAll("\r(?!\n)", "\n"), path, this);
        }

        @Override
        public void heading(GodotFile.Section section, int start, int end) {
            sections.add(new SectionText(section, line("", start, end, end), newline));
        }

        @Override
        public void property(String key, int start, int valueStart, int end) {
            if (!sections.isEmpty()) {
                sections.get(sections.size() - 1).add(line(key, start, valueStart, end));
            }
        }

        private SectionText.Line line(String key, int start, int valueStart, int end) {
            Matcher rest = REST_OF_LINE.matcher(text).region(end, text.length());
            String lead = text.substring(done, start);
            done = rest.lookingAt() ? rest.end() : end;
            return new SectionText.Line(
                    lead,
                    key,
                    text.substring(start, valueStart),
                    text.substring(valueStart, end),
                    text.substring(end, done));
        }
    }

    private void index(SectionText section) {
        if (section.is("node")) {
            nodes.put(pathOf(section), section);
        } else if (section.is("sub_resource")) {
            resources.put(section.attribute("id"), section);
        } else if (section.is("editable")) {
            editable.add(section.attribute("path"));
        }
        section.properties().forEach(property -> count(property.value(), 1));
    }

    private static String pathOf(SectionText node) {
        String parent = node.attribute("parent");
        return parent.isEmpty() ? "." : (parent.equals(".") ? "" : parent + "/") + node.attribute("name");
    }

    /** Counts the uses of the resources that a value names. One that loses its last use is removed, as Godot would. */
    private void count(String value, int change) {
        SUB_RESOURCE.matcher(value).results().map(found -> found.group(1)).forEach(id -> {
            SectionText resource = resources.get(id);
            if (uses.merge(id, change, Integer::sum) == 0 && resource != null) {
                remove(resource);
            }
        });
    }

    Optional<SectionText> node(String nodePath) {
        return Optional.ofNullable(nodes.get(nodePath)).filter(section -> section.is("node"));
    }

    /** Returns the resource of this file that a value names. */
    Optional<SectionText> resource(String value) {
        Matcher reference = SUB_RESOURCE.matcher(value);
        return reference.lookingAt() ? Optional.ofNullable(resources.get(reference.group(1))) : Optional.empty();
    }

    boolean isShared(SectionText resource) {
        return uses.getOrDefault(resource.attribute("id"), 0) > 1;
    }

    void set(SectionText section, String key, String value) {
        Optional<String> old = section.get(key);
        section.set(key, value);
        count(value, 1);
        old.ifPresent(replaced -> count(replaced, -1));
    }

    /** Adds a resource with these lines of properties, and returns the value that names it. */
    String addResource(String type, String properties) {
        String id;
        do {
            id = (spelling.legacy() ? "" : type + "_c") + ++lastNumber;
        } while (resources.containsKey(id));
        add(spelling.resourceHeading(type, id) + properties, newResources);
        return spelling.subResource(id);
    }

    /** Adds the text of some node sections. */
    void addNodes(String text) {
        add(text, newNodes);
    }

    /** Turns on Editable Children for an instance. Without it, Godot's editor drops the overrides within it. */
    void makeEditable(String nodePath) {
        if (!editable.contains(nodePath)) {
            add(
                    (editable.isEmpty() ? "\n" : "") + "[editable path=" + GodotText.quoted(nodePath) + "]\n",
                    newEditables);
        }
    }

    private void add(String text, List<SectionText> to) {
        List<SectionText> added = new Splitter(text.replace("\r\n", "\n").replace("\n", newline)).sections;
        added.forEach(this::index);
        to.addAll(added);
    }

    /** Removes nodes with all below them, and their signal connections. */
    void removeNodes(Set<String> nodePaths) {
        Predicate<String> isGone = nodePath -> nodePaths.contains(nodePath)
                || IntStream.range(0, nodePath.length())
                        .anyMatch(at -> nodePath.charAt(at) == '/' && nodePaths.contains(nodePath.substring(0, at)));
        all().filter(section -> (section.is("node") && isGone.test(pathOf(section)))
                        || (section.is("editable") && isGone.test(section.attribute("path")))
                        || (section.is("connection")
                                && (isGone.test(section.attribute("from")) || isGone.test(section.attribute("to")))))
                .toList()
                .forEach(this::remove);
    }

    private void remove(SectionText section) {
        section.remove();
        section.properties().forEach(property -> count(property.value(), -1));
    }

    /** Returns the values of the properties of all nodes and resources. */
    Stream<String> values() {
        return all().filter(section -> section.is("node") || section.is("sub_resource"))
                .flatMap(section -> section.properties().stream())
                .map(SectionText.Line::value);
    }

    private Stream<SectionText> all() {
        int[] places = IntStream.range(0, sections.size())
                .filter(index -> sections.get(index).parsed.tag().equals("node"))
                .toArray();
        int first = places[0];
        int afterLast = places[places.length - 1] + 1;
        return Stream.of(
                        sections.subList(0, first),
                        newResources,
                        sections.subList(first, afterLast),
                        newNodes,
                        sections.subList(afterLast, sections.size()),
                        newEditables)
                .flatMap(List::stream);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        all().forEach(section -> section.appendTo(text));
        return text.append(ending).toString();
    }

    List<String> diff() {
        return all().flatMap(section -> section.diff().stream()).toList();
    }
}
