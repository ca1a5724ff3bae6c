package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Bookmark;
import dev.carom.views.internal.session.Selection;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns the view's camera and options into a bookmark's, and back. */
public final class BookmarkViews {
    /** A larger selection is cut short. */
    private static final int MAX_SELECTED = 1000;

    private static final List<String> CUTS = List.of("+x", "-x", "+y", "-y", "+z", "-z");

    private BookmarkViews() {}

    public static Bookmark.View capture(Viewport viewport, NameTable names, Selection selection) {
        Camera camera = viewport.camera();
        RenderOptions options = viewport.options().renderOptions().get();
        CutPlane cut = options.cut();
        return new Bookmark.View(
                camera.target(),
                Math.toDegrees(camera.yaw()),
                Math.toDegrees(camera.pitch()),
                camera.distance(),
                camera.orthographic(),
                viewport.followed().map(names::of).orElse(""),
                selection.colliders().stream()
                        .limit(MAX_SELECTED)
                        .map(names::of)
                        .toList(),
                selection.get().contact().isPresent(),
                options.overlays().stream().sorted().map(BookmarkViews::word).toList(),
                word(options.colorBy()),
                word(options.staticColorBy()),
                word(options.style()),
                options.hiddenLayers(),
                cut.isOn() ? CUTS.get(2 * cut.axis() + (cut.flipped() ? 1 : 0)) : "",
                cut.isOn() ? cut.offset() : 0);
    }

    public static Camera camera(Bookmark.View view) {
        return new Camera(
                view.target(),
                Math.toRadians(view.yaw()),
                Math.toRadians(view.pitch()),
                view.distance(),
                view.orthographic(),
                1,
                1);
    }

    /** Returns options with the bookmark's in their place. The selection is left, since only a frame can resolve its names. */
    public static RenderOptions options(Bookmark.View view, RenderOptions old) {
        Set<Overlay> overlays = EnumSet.noneOf(Overlay.class);
        view.overlays().forEach(word -> choice(word, Overlay.values()).ifPresent(overlays::add));
        int cut = CUTS.indexOf(view.cut());
        return new RenderOptions(
                old.palette(),
                overlays.isEmpty() ? old.overlays() : overlays,
                choice(view.colorBy(), ColorBy.values()).orElse(old.colorBy()),
                choice(view.staticColorBy(), StaticColorBy.values()).orElse(old.staticColorBy()),
                choice(view.style(), ColliderStyle.values()).orElse(old.style()),
                cut < 0 ? CutPlane.NONE : new CutPlane(cut / 2, view.cutOffset(), cut % 2 == 1),
                old.hidden(),
                view.hiddenLayers(),
                old.selection());
    }

    /** Returns those of some names that a frame has, in their order. */
    public static List<ColliderId> find(List<String> wanted, NameTable names) {
        Map<String, Integer> places = new HashMap<>();
        wanted.forEach(name -> places.putIfAbsent(name, places.size()));
        return wanted.isEmpty()
                ? List.of()
                : names.ids()
                        .filter(id -> places.containsKey(names.of(id)))
                        .sorted(Comparator.comparingInt(id -> places.getOrDefault(names.of(id), 0)))
                        .toList();
    }

    /** Returns the word for a choice, in files and on the command line. */
    public static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <T extends Enum<T>> Optional<T> choice(String word, T[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> word(choice).equalsIgnoreCase(word.strip()))
                .findFirst();
    }
}
