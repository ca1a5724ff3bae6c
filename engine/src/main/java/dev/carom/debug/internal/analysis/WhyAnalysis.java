package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.PhysicsQueries;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawned;
import dev.carom.math.Aabb;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Explanation;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBodyUpdate;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains the physics' verdict on a pair, and finds the edit that would change it. */
public final class WhyAnalysis {
    private final PhysicsQueries physics;
    private final TickView view;

    private final NameTable names;
    private final ColliderId a;
    private final ColliderId b;
    private final Explanation found;

    private WhyAnalysis(TickView view, ColliderId a, ColliderId b) {
        physics = view.physics();
        this.view = view;
        names = new NameCache().names(view);
        this.a = a;
        this.b = b;

        found = physics.explain(a, b);
    }

    /**
     * Explains a pair.
     *
     * @throws IllegalArgumentException if the two are one
     */
    public static PairExplanation explain(TickView view, ColliderId a, ColliderId b) {

        if (a.equals(b)) {
            throw new IllegalArgumentException("Choose two different things: "
                    + new NameCache().names(view).of(a) + " cannot collide with itself");
        }
        return ExternalEngine.of(view)
                .map(engine -> new ExternalWhy(view, engine).explain(a, b))
                .orElseGet(() -> new WhyAnalysis(view, a, b).explain());
    }

    private PairExplanation explain() {
        Optional<ContactRow> contact =
                found.verdict() == Verdict.NOT_ALIVE ? Optional.empty() : new ContactRows(view).between(a, b);
        Verdict verdict = verdict(contact);
        String text = switch (verdict) {
            case NOT_ALIVE -> notAlive();
            case DISABLED -> disabled();
            case NEITHER_MOVES ->
                both() + " are both static, and two statics are never tested against each other. " + distance();
            case UNTESTED_SHAPES ->
                "Neither " + name(a) + " nor " + name(b) + " is convex, and a pair is tested only if one is. "
                        + distance();
            case SAME_MAIN -> kinship() + ", so they pass through each other. " + distance();
            case LAYER_MASK -> masks() + ". " + distance();
            case APART ->
                both() + " may collide, but are " + metres(found.gap()) + " apart. A contact needs a gap of at most "
                        + metres(config().contactSlop()) + "." + touchingPart();
            case OUTSIDE_MAP -> outsideMap();
            case BETWEEN_UPDATES -> betweenUpdates();
            case OVER_BUDGET -> overBudget();
            case TRIGGER ->
                both() + " touch, but " + name(trigger()) + " is a trigger: it reports the contact and pushes nothing. "
                        + distance();
            case TOUCHING ->
                both() + " touch" + contact.map(WhyAnalysis::details).orElse("") + ".";
        };
        PairExplanation pair = new PairExplanation(codeOf(verdict, found), text, found.gap(), fix(verdict));
        return withCharacter(a, b, pair).or(() -> withCharacter(b, a, pair)).orElse(pair);
    }

    /** Returns a verdict's code. The physics has one verdict for parts and for joined bodies, and Why? tells them apart. */
    static String codeOf(Verdict verdict, Explanation found) {
        return verdict == Verdict.SAME_MAIN && found.joined() ? "joined" : verdict.code();
    }

    /** Adds what stopped a character in this tick. It comes first if that is the other of the pair. */
    private Optional<PairExplanation> withCharacter(ColliderId character, ColliderId other, PairExplanation pair) {
        return CharacterReport.of(view, character, names)
                .filter(report -> !report.obstacle().isEmpty())
                .map(report -> report.blocker().equals(other)
                        ? new PairExplanation(
                                pair.verdict(),
                                report.obstacle() + " " + pair.text(),
                                pair.gap(),
                                report.fix().or(pair::fix))
                        : new PairExplanation(
                                pair.verdict(),
                                pair.text() + " In this tick " + report.obstacle(),
                                pair.gap(),
                                pair.fix()));
    }

    private Optional<JointRow> joint() {
        return JointRow.between(view, names, a, b);
    }

    private String kinship() {
        if (found.joined()) {
            return both() + " are joined by " + joint().map(JointRow::name).orElse("a joint")
                    + ", whose collide is off";
        }
        return view.owner(a).equals(view.owner(b))
                ? both() + " are parts of one body, " + name(view.owner(a))
                : both() + " are parts of one main entity"
                        + withMain()
                                .map(id -> ", " + name(ColliderId.of(mainOf(id))))
                                .orElse("");
    }

    private Optional<ColliderId> withMain() {
        return Stream.of(a, b, view.owner(a), view.owner(b))
                .filter(this::hasMain)
                .findFirst();
    }

    /** A compound's own shape may be apart from what one of its parts touches. */
    private String touchingPart() {
        ComponentColumns parts = view.columns(PhysicsPart.class);
        if (parts == null || parts.size() == 0) {
            return "";
        }
        Contacts contacts = new Contacts();
        view.listContacts(contacts, false);
        Set<ColliderId> bodies = new HashSet<>(List.of(view.owner(a), view.owner(b)));
        return IntStream.range(0, contacts.count)
                .filter(at ->
                        bodies.contains(view.owner(contacts.a(at))) && bodies.contains(view.owner(contacts.b(at))))
                .mapToObj(at -> " Their bodies do touch, where " + name(contacts.a(at)) + " meets "
                        + name(contacts.b(at)) + ".")
                .findFirst()
                .orElse("");
    }

    /** In a recording, the recorded contacts outrank those of the rebuilt world, which sees the end of the tick. */
    private Verdict verdict(Optional<ContactRow> contact) {
        boolean touches = found.verdict() == Verdict.TOUCHING || found.verdict() == Verdict.TRIGGER;
        return contact.map(row -> row.trigger() ? Verdict.TRIGGER : Verdict.TOUCHING)
                .orElse(touches && view.knowsContacts() ? Verdict.BETWEEN_UPDATES : found.verdict());
    }

    private static String details(ContactRow row) {
        return ", " + metres(Math.max(0, row.depth())) + " deep, with a normal impulse of "
                + ValueText.rounded(row.normalImpulse()) + " N·s"
                + (row.points().size() > 1 ? " over " + row.points().size() + " points" : "")
                + (row.age() > 0 ? ", and have for " + row.age() + (row.age() == 1 ? " tick" : " ticks") : "");
    }

    private String notAlive() {
        ColliderId missing = physics.collider(a).isEmpty() ? a : b;
        String other = name(missing.equals(a) ? b : a);
        return view.isAlive(missing)
                ? name(missing) + " has no shape of its own, so it cannot collide with " + other + "."
                : name(missing) + " is not alive in tick " + view.tick() + ", so it cannot collide with " + other + ".";
    }

    private ColliderId disabledOne() {
        return physics.isDisabled(a) ? a : b;
    }

    private boolean isBroken() {
        return physics.isNotFinite(disabledOne());
    }

    private String disabled() {
        String cause = isBroken()
                ? "one of its numbers is not finite"
                : "it is past PhysicsConfig.maxBodies, which is " + config().maxBodies();
        return name(disabledOne()) + " is disabled, because " + cause + ", so it cannot meet "
                + name(disabledOne().equals(a) ? b : a) + ".";
    }

    private String masks() {
        return Stream.of(found.aAcceptsB() ? "" : lack(a, b), found.bAcceptsA() ? "" : lack(b, a))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", and "));
    }

    private String lack(ColliderId chooser, ColliderId other) {
        return lack(view, name(chooser), name(other), filter(other).layer());
    }

    static String lack(TickView view, String chooser, String other, int layer) {
        return layer == 0
                ? other + " is on no layer, so " + chooser + "'s mask cannot have it"
                : chooser + "'s mask lacks " + ValueText.layers(layer, view.layerNames()) + ", which " + other
                        + " is on";
    }

    private String outsideMap() {
        Aabb bounds = view.singleton(SpatialMap.class).bounds();
        return both() + " meet outside the bounded map, which reaches from " + ValueText.value(bounds.min()) + " to "
                + ValueText.value(bounds.max()) + ". Only surfaces and gravity act there. " + distance();
    }

    private Optional<ColliderId> slowOne() {
        return Stream.of(a, b)
                .filter(id -> component(id, PhysicsBodyUpdate.class).interval() > 0)
                .findFirst();
    }

    private String betweenUpdates() {
        return both() + " have come to touch since the last check for contacts"
                + slowOne()
                        .map(id -> ", and " + name(id) + " checks only every "
                                + ValueText.rounded(
                                        component(id, PhysicsBodyUpdate.class).interval()) + " s")
                        .orElse(", so the next tick will find them")
                + ". " + distance();
    }

    private String overBudget() {
        String caps = view.statistics().drops().stream()
                .map(drop -> ValueText.exact(drop.value()) + " for " + drop.label())
                .collect(Collectors.joining(", "));
        return both() + " would touch, but a cap dropped their contact"
                + (caps.isEmpty() ? "" : ". This tick dropped " + caps) + ". " + distance();
    }

    private Optional<Fix> fix(Verdict verdict) {
        return switch (verdict) {
            case LAYER_MASK -> admitBoth();
            case SAME_MAIN ->
                found.joined()
                        ? joint().map(row -> set(
                                "Turn " + row.name() + "'s collide on", row.id(), PhysicsJoint.class, "collide", true))
                        : withMain()
                                .filter(id -> !view.owner(a).equals(view.owner(b)))
                                .map(id -> set(
                                        "Clear " + name(id) + "'s main", id, PhysicsBody.class, "main", Entity.NULL));
            case TRIGGER ->
                isTrigger(a) && isTrigger(b)
                        ? Optional.empty()
                        : Optional.of(set(
                                "Make " + name(trigger()) + " solid", trigger(), PhysicsBody.class, "trigger", false));
            case BETWEEN_UPDATES ->
                slowOne()
                        .map(id -> set(
                                "Have " + name(id) + " check in every pass",
                                id,
                                PhysicsBodyUpdate.class,
                                "interval",
                                0.0));
            case OUTSIDE_MAP -> Optional.of(setting("Make the map unbounded", SpatialMap.class, "bounded", false));
            case OVER_BUDGET ->
                view.singleton(PhysicsLod.class).tiers().isEmpty()
                        ? Optional.empty()
                        : Optional.of(setting("Remove the LOD tiers", PhysicsLod.class, "tiers", List.of()));
            case DISABLED ->
                isBroken()
                        ? Optional.empty()
                        : Optional.of(setting(
                                "Raise maxBodies to " + PhysicsConfig.DEFAULT.maxBodies(),
                                PhysicsConfig.class,
                                "maxBodies",
                                PhysicsConfig.DEFAULT.maxBodies()));
            default -> Optional.empty();
        };
    }

    private Optional<Fix> admitBoth() {
        if (found.aAcceptsB() || found.bAcceptsA()) {
            return found.aAcceptsB() ? admit(b, a) : admit(a, b);
        }
        return admit(a, b).flatMap(first -> admit(b, a).map(first::and));
    }

    /** Makes the filter pass with the smallest change: one bit of the mask, or of its layer if it has none. */
    private Optional<Fix> admit(ColliderId chooser, ColliderId other) {
        int mask = filter(chooser).mask();
        int layer = filter(other).layer();
        int bit = Integer.lowestOneBit(layer != 0 ? layer : mask);
        String named = ValueText.layers(bit, view.layerNames());
        if (layer != 0) {
            return Optional.of(set(
                    "Add " + named + " to " + name(chooser) + "'s mask",
                    chooser,
                    PhysicsLayer.class,
                    "mask",
                    mask | bit));
        }
        return bit == 0
                ? Optional.empty()
                : Optional.of(set("Put " + name(other) + " on " + named, other, PhysicsLayer.class, "layer", bit));
    }

    private Fix set(String label, ColliderId id, Class<? extends Record> component, String field, Object value) {
        ColliderId author = view.find(id, Spawned.class)
                .map(spawned -> ColliderId.of(spawned.spawner()))
                .orElse(id);
        return new Fix(label, new Command.SetField(id, component.getSimpleName(), field, value), Optional.of(author));
    }

    private static Fix setting(String label, Class<? extends Record> singleton, String field, Object value) {
        return new Fix(label, new Command.SetSingletonField(singleton.getSimpleName(), field, value), Optional.empty());
    }

    private String name(ColliderId id) {
        return physics.name(id);
    }

    private String both() {
        return name(a) + " and " + name(b);
    }

    private String distance() {
        return found.gap() < 0
                ? "They overlap by " + metres(-found.gap()) + "."
                : "They are " + metres(found.gap()) + " apart.";
    }

    static String metres(double length) {
        return ValueText.rounded(Math.abs(length) < 1e-7 ? 0 : length) + " m";
    }

    private PhysicsConfig config() {
        return view.singleton(PhysicsConfig.class);
    }

    private <T extends Record> T component(ColliderId id, Class<T> type) {
        return view.find(id, type).orElseGet(ComponentType.of(type)::defaults);
    }

    private PhysicsLayer filter(ColliderId id) {
        return physics.collider(id).orElseThrow().filter();
    }

    private boolean isTrigger(ColliderId id) {
        return physics.collider(id).map(Collider::trigger).orElse(false);
    }

    private ColliderId trigger() {
        return isTrigger(a) ? a : b;
    }

    private Entity mainOf(ColliderId id) {
        return component(id, PhysicsBody.class).main();
    }

    private boolean hasMain(ColliderId id) {
        return !mainOf(id).isNull() && !mainOf(id).equals(id.entity());
    }
}
