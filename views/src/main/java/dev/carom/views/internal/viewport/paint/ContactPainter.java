package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.Arrays;

/**
 * Draws contact points, and one normal from the middle of each manifold. A normal points into its own ball, so it is lifted to show through that ball, and
 * through nothing much nearer. The selection's contacts show through everything.
 */
final class ContactPainter {
    private static final int MAX_DRAWN = 5000;

    /** A larger selection's contacts are drawn as any others. */
    private static final int MAX_SELECTED = 16;

    /** A body that is out of view, wholly behind others, or too small to carry a mark. */
    private static final float BURIED = -1;

    private static final float HIDDEN = -2;
    private static final float MIN_RADIUS_IN_PIXELS = 1.3f;

    /** A normal's length is this share of its ball's radius, kept within these many pixels. */
    private static final double LENGTH = 0.85;

    private static final double SHORTEST = 4;
    private static final double LONGEST = 46;

    /** A kinematic's contacts are marked as those of a ball this large, in metres. */
    private static final double RADIUS_OF_NO_BALL = 0.4;

    private final DepthOrder order = new DepthOrder();

    /** By entity index: the radius of a body visible, {@link #BURIED}, {@link #HIDDEN}, or 0 for what is no body. */
    private float[] radii = {};

    void draw(Clipper clipper, VisibleScene visible, BodyCuller culler, Annotations annotations) {
        RenderOptions options = visible.renderOptions();
        Contacts contacts = visible.frame().contacts();
        if (contacts.count == 0 || !(options.shows(Overlay.CONTACTS) || options.shows(Overlay.NORMALS))) {
            return;
        }
        long[] selected =
                options.selection().size() <= MAX_SELECTED ? VisibleScene.sortedKeys(options.selection()) : new long[0];
        noteRadii(visible, culler, selected);
        order.clear();
        int kept = 0;
        for (int contact = 0; contact < contacts.count; contact++) {
            float first = radiusOf(contacts.first[contact]);
            float second = radiusOf(contacts.second[contact]);
            if (first != HIDDEN || second > 0 || second == BURIED) {
                kept++;
                if (first >= 0 || second > 0) {
                    consider(clipper.projection, visible, contact, isAmong(selected, contacts, contact));
                }
            }
        }
        order.sort();
        int shown = Math.min(MAX_DRAWN, order.size());
        for (int rank = shown - 1; rank >= 0; rank--) {
            int contact = order.item(rank);
            draw(clipper, options, contacts, contact, isAmong(selected, contacts, contact));
        }
        boolean hasNormals = options.shows(Overlay.NORMALS);
        if (kept > MAX_DRAWN) {
            annotations.capped(shown, kept, hasNormals ? "normals" : "contact points");
        }
        LegendEntry.Symbol symbol = hasNormals ? LegendEntry.Symbol.LINE : LegendEntry.Symbol.BALL;
        annotations.addLegend(
                symbol, hasNormals ? "Normal" : "Contact", options.palette().argb(ColorRole.CONTACT));
    }

    private void noteRadii(VisibleScene visible, BodyCuller culler, long[] selected) {
        FrameBodies bodies = visible.frame().bodies();
        Arrays.fill(radii, 0);
        for (int body = 0; body < bodies.count; body++) {
            int index = ColliderKeys.index(bodies.keys[body]);
            if (index >= radii.length) {
                radii = Arrays.copyOf(radii, 2 * index + 1);
            }
            boolean isSelected = selected.length > 0 && Arrays.binarySearch(selected, bodies.keys[body]) >= 0;
            boolean isMarked = isSelected
                    || (culler.shown.get(body) && culler.places[BodyCuller.STRIDE * body + 2] >= MIN_RADIUS_IN_PIXELS);
            radii[index] = !visible.showsBody(body) ? HIDDEN : isMarked ? markRadius(bodies, body) : BURIED;
        }
    }

    /** A flat or thin shape is marked as a ball somewhat larger than it is thick. */
    private static float markRadius(FrameBodies bodies, int body) {
        return Math.max(bodies.halfThickness(body), 0.1f * bodies.radii[body]);
    }

    private float radiusOf(long key) {
        return ColliderKeys.isStatic(key) || ColliderKeys.index(key) >= radii.length
                ? 0
                : radii[ColliderKeys.index(key)];
    }

    private static boolean isAmong(long[] keys, Contacts contacts, int contact) {
        return keys.length > 0
                && (Arrays.binarySearch(keys, contacts.first[contact]) >= 0
                        || Arrays.binarySearch(keys, contacts.second[contact]) >= 0);
    }

    private void consider(ViewProjection projection, VisibleScene visible, int contact, boolean isSelected) {
        Contacts contacts = visible.frame().contacts();
        double x = contacts.points[3 * contact];
        double y = contacts.points[3 * contact + 1];
        double z = contacts.points[3 * contact + 2];
        double depth = projection.along(projection.forward, x, y, z);
        if (projection.sees(
                        projection.along(projection.right, x, y, z), projection.along(projection.up, x, y, z), depth, 0)
                && visible.renderOptions().cut().beyond(x, y, z) <= 0) {
            order.add(contact, isSelected ? -1 : (float) -projection.nearness(depth));
        }
    }

    private void draw(Clipper clipper, RenderOptions options, Contacts contacts, int contact, boolean isSelected) {
        int points = contacts.pointCount(contact);
        Vec3 point = contacts.point(contact, 0);
        for (int index = 1; index < points; index++) {
            point = point.plus(contacts.point(contact, index));
        }
        point = point.times(1.0 / points);
        double scale = clipper.projection.scale(point);
        float first = radiusOf(contacts.first[contact]);
        float second = radiusOf(contacts.second[contact]);
        double radius = first > 0 ? first : second > 0 ? second : RADIUS_OF_NO_BALL;
        double pixels = Math.max(SHORTEST, Math.min(LONGEST, LENGTH * radius * scale));
        int color = options.palette().argb(contacts.isTrigger(contact) ? ColorRole.TRIGGER : ColorRole.CONTACT);
        // Marks on balls a few pixels wide are thin and faint, or they would paint a pile over.
        double weight = Math.min(1, radius * scale / 12);
        Vec3 normal = contacts.normal(contact);
        // The ball's near side is before the point by up to its diameter, when the normal faces the eye.
        double lift = radius * (1.05 - normal.dot(clipper.projection.forward) * 0.6);
        clipper.stroke(color, 1 + 0.8 * weight, isSelected, lift);
        clipper.forget();
        int foot = clipper.vertex(point);
        if (options.shows(Overlay.NORMALS)) {
            double opacity = Math.min(1, 0.45 + 1.4 * weight);
            clipper.line(foot, clipper.vertex(point.plus(normal.times(pixels / scale))), opacity, 0.75 * opacity);
        }
        if (options.shows(Overlay.CONTACTS) && (weight > 0.25 || !options.shows(Overlay.NORMALS))) {
            // A manifold's points lie on the bodies' edges, where they show without being lifted through them.
            clipper.stroke(color, 1, isSelected, points > 1 ? 0.1 * radius : lift);
            for (int index = 0; index < points; index++) {
                clipper.dot(clipper.vertex(contacts.point(contact, index)), Paint.flat(color, 1), 0.9 + 1.6 * weight);
            }
        }
    }
}
