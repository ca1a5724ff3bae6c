package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.Look;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Tone;
import dev.carom.views.internal.viewport.pick.Sight;
import java.util.Arrays;

/**
 * Draws contact points and normals. A normal points into its own ball, so it is lifted to show through that ball, and
 * through nothing much nearer. The selection's contacts show through everything.
 */
final class ContactPainter {
    private static final int MOST = 5000;

    /** A normal's length is this share of its ball's radius, kept within these many pixels. */
    private static final double LENGTH = 0.85;

    private static final double SHORTEST = 4;
    private static final double LONGEST = 46;

    private final DepthOrder order = new DepthOrder();

    /** By entity index: a shown body's radius, minus 1 for a hidden one, and 0 for what is no body. */
    private float[] radii = {};

    void draw(Pen pen, Sight sight, Remarks remarks) {
        Look look = sight.look();
        Contacts contacts = sight.frame().contacts();
        if (contacts.count == 0 || !(look.shows(Overlay.CONTACTS) || look.shows(Overlay.NORMALS))) {
            return;
        }
        noteRadii(sight);
        long[] selected = look.selection().size() <= 16 ? Sight.sortedKeys(look.selection()) : new long[0];
        order.clear();
        for (int contact = 0; contact < contacts.count; contact++) {
            consider(pen.lens, sight, contact, isAmong(selected, contacts, contact));
        }
        order.sort();
        int shown = Math.min(MOST, order.size());
        for (int rank = shown - 1; rank >= 0; rank--) {
            int contact = order.item(rank);
            draw(pen, look, contacts, contact, isAmong(selected, contacts, contact));
        }
        boolean hasNormals = look.shows(Overlay.NORMALS);
        remarks.capped(shown, order.size(), hasNormals ? "normals" : "contact points");
        LegendEntry.Symbol symbol = hasNormals ? LegendEntry.Symbol.LINE : LegendEntry.Symbol.BALL;
        remarks.legend()
                .add(LegendEntry.of(
                        symbol,
                        hasNormals ? "Normal" : "Contact",
                        look.palette().argb(Tone.CONTACT)));
    }

    private void noteRadii(Sight sight) {
        Bodies bodies = sight.frame().bodies();
        Arrays.fill(radii, 0);
        for (int body = 0; body < bodies.count; body++) {
            int index = Keys.index(bodies.keys[body]);
            if (index >= radii.length) {
                radii = Arrays.copyOf(radii, 2 * index + 1);
            }
            radii[index] = sight.showsBody(body) ? bodies.radii[body] : -1;
        }
    }

    private float radiusOf(long key) {
        return Keys.isStatic(key) || Keys.index(key) >= radii.length ? 0 : radii[Keys.index(key)];
    }

    private static boolean isAmong(long[] keys, Contacts contacts, int contact) {
        return keys.length > 0
                && (Arrays.binarySearch(keys, contacts.first[contact]) >= 0
                        || Arrays.binarySearch(keys, contacts.second[contact]) >= 0);
    }

    private void consider(Lens lens, Sight sight, int contact, boolean isSelected) {
        Contacts contacts = sight.frame().contacts();
        double x = contacts.points[3 * contact];
        double y = contacts.points[3 * contact + 1];
        double z = contacts.points[3 * contact + 2];
        double depth = lens.along(lens.forward, x, y, z);
        if (lens.sees(lens.along(lens.right, x, y, z), lens.along(lens.up, x, y, z), depth, 0)
                && sight.look().cut().beyond(x, y, z) <= 0
                && (radiusOf(contacts.first[contact]) >= 0 || radiusOf(contacts.second[contact]) > 0)) {
            order.add(contact, isSelected ? -1 : (float) -lens.nearness(depth));
        }
    }

    private void draw(Pen pen, Look look, Contacts contacts, int contact, boolean isSelected) {
        Vec3 point = contacts.point(contact);
        double scale = pen.lens.scale(point);
        double radius = Math.max(radiusOf(contacts.first[contact]), 0);
        radius = radius > 0 ? radius : 0.4;
        double pixels = Math.max(SHORTEST, Math.min(LONGEST, LENGTH * radius * scale));
        int color = look.palette().argb(contacts.isTrigger(contact) ? Tone.TRIGGER : Tone.CONTACT);
        // Marks on balls a few pixels wide are thin and faint, or they would paint a pile over.
        double weight = Math.min(1, radius * scale / 12);
        Vec3 normal = contacts.normal(contact);
        // The ball's near side is before the point by up to its diameter, when the normal faces the eye.
        double lift = radius * (1.05 - normal.dot(pen.lens.forward) * 0.6);
        pen.ink(color, 1 + 0.8 * weight, isSelected && radiusOf(contacts.first[contact]) > 0 && pixels > 6, lift);
        pen.forget();
        int foot = pen.vertex(point);
        if (look.shows(Overlay.NORMALS)) {
            double opacity = Math.min(1, 0.45 + 1.4 * weight);
            pen.line(foot, pen.vertex(point.plus(normal.times(pixels / scale))), opacity, 0.75 * opacity);
        }
        if (look.shows(Overlay.CONTACTS) && (weight > 0.25 || !look.shows(Overlay.NORMALS))) {
            pen.dot(foot, Paint.flat(color, 1), 0.9 + 1.6 * weight);
        }
    }
}
