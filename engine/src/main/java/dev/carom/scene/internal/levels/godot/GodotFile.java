package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A parsed scene, resource, project or import file: a list of sections. */
final class GodotFile {
    private final Path path;
    private final List<Section> sections = new ArrayList<>();
    private final Map<String, Section> externals = new HashMap<>();
    private final Map<String, Section> internals = new HashMap<>();

    /** A heading in square brackets, and the properties under it. */
    record Section(String tag, Properties attributes, Properties properties) {}

    GodotFile(Path path) {
        this.path = path;
    }

    void add(Section section) {
        sections.add(section);
        if (section.tag.equals("ext_resource")) {
            externals.put(section.attributes.text("id"), section);
        } else if (section.tag.equals("sub_resource")) {
            internals.put(section.attributes.text("id"), section);
        }
    }

    Path path() {
        return path;
    }

    String name() {
        return LocalFiles.name(path);
    }

    /** Returns the attributes of the first heading, which gives the file's kind and format. */
    Properties header() {
        return sections.isEmpty() ? Properties.NONE : sections.get(0).attributes;
    }

    String kind() {
        return sections.isEmpty() ? "" : sections.get(0).tag;
    }

    /** Returns 2 for Godot 3, and 3 or 4 for Godot 4. */
    int format() {
        return header().integer("format", 3);
    }

    List<Section> sections(String tag) {
        return sections.stream().filter(section -> section.tag.equals(tag)).toList();
    }

    /** Returns the properties of the first section with this tag. */
    Properties properties(String tag) {
        return sections(tag).stream().map(Section::properties).findFirst().orElse(Properties.NONE);
    }

    Section resource(boolean external, String id) {
        Section section = (external ? externals : internals).get(id);
        if (section == null) {
            throw new UnusableException(name() + " declares no " + (external ? "ext_resource" : "sub_resource")
                    + " with the id " + id + ".");
        }
        return section;
    }
}
