package dev.carom.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use those in the rows above its own. */
    private static final List<Set<String>> ORDER = List.of(
            Set.of("math"),
            Set.of("ecs", "geometry"),
            Set.of("physics"),
            Set.of("gameplay", "bridge"),
            Set.of("simulation"),
            Set.of("scene"),
            Set.of("stream"),
            Set.of("debug"),
            Set.of("script"),
            Set.of("views"),
            Set.of("app"));

    /** Whose internal packages each package may reach, besides its own. */
    private static final Map<String, Set<String>> TRUSTED_WITH = Map.of(
            "physics", Set.of("ecs", "geometry"),
            "gameplay", Set.of("ecs", "physics"),
            "bridge", Set.of("ecs", "geometry"),
            "simulation", Set.of("ecs", "physics"),
            "scene", Set.of("geometry", "bridge"),
            "stream", Set.of("ecs", "physics", "simulation", "scene"),
            "debug", Set.of("ecs", "geometry", "physics", "simulation", "scene", "stream"),
            "script", Set.of("debug"),
            "views", Set.of("scene", "stream", "debug", "script"),
            "app", Set.of("physics", "scene", "stream", "debug", "views"));

    /** Their last bits may differ from one JDK or processor to the next. StrictMath's do not. */
    private static final String LOOSE_MATH = "a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot|random";

    @Test
    void everyPackageHasItsPlaceInTheOrder() {
        assertThat(Product.CLASSES.stream().map(ArchitectureTest::partOf).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        ORDER.stream().flatMap(Set::stream).toList());
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        assertThat(crossings()
                        .filter(use -> rank(use.getTargetClass()) >= rank(use.getOriginClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void aPhysicsStageUsesOnlyThoseBeforeIt() {
        List<String> stages = List.of(
                "parallel",
                "body",
                "broadphase",
                "narrowphase",
                "constraint",
                "solver",
                "continuous",
                "events",
                "query",
                "character",
                "jobs",
                "");
        ToIntFunction<JavaClass> stage =
                type -> stages.indexOf(type.getPackageName().replaceFirst(".*internal\\.?", ""));
        Predicate<JavaClass> isStage = type -> type.getPackageName().startsWith("dev.carom.physics.internal");
        assertThat(Product.CLASSES.stream()
                        .filter(isStage)
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> isStage.test(use.getTargetClass()))
                        .filter(use -> stage.applyAsInt(use.getTargetClass()) > stage.applyAsInt(use.getOriginClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void anInternalPackageIsReachedOnlyByThoseNamedHere() {
        assertThat(crossings()
                        .filter(use -> use.getTargetClass().getPackageName().contains(".internal"))
                        .filter(use -> !TRUSTED_WITH
                                .getOrDefault(partOf(use.getOriginClass()), Set.of())
                                .contains(partOf(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    /** All else reads a TickView and asks PhysicsQueries, so that it works for ticks from any source. */
    @Test
    void onlyTheLiveSourceReachesASimulation() {
        String liveSource =
                "Debugger|EmbeddedDebugger|LiveRun|TimelineHolder|LiveTimeline|LoggedSimulation|KeyframeScheduler"
                        + "|Write|LiveTickView|EventCollector|OutputCollector|MetricSampler|HeadlessRun|PhysicsQueries|Predictor"
                        + "|RecordedTimeline|KnownTypes|Replay|GameSystems";
        assertThat(crossings()
                        .filter(use -> rank(use.getOriginClass()) >= ORDER.indexOf(Set.of("debug")))
                        .filter(use -> use.getTargetClass()
                                .getName()
                                .matches("dev.carom.(simulation.Simulation|physics.Physics|physics.internal.Probe)"))
                        .filter(use -> !use.getOriginClass()
                                .getName()
                                .matches("dev.carom.debug.*\\.(" + liveSource + ")(\\$.*)?"))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void onlyTheViewsUseJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.carom.views..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(Product.CLASSES);
    }

    @Test
    void onlyTheBridgesAndTheirSendersUseTheOptionalLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.carom.bridge..")
                .and()
                .haveNameNotMatching("dev.carom.stream.*\\.(Streamed)?(Jolt|Bullet).*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.recast4j..", "com.github.stephengold..", "com.jme3..", "vhacd..", "vhacd4..")
                .check(Product.CLASSES);
    }

    @Test
    void theViewsOfferTheDebuggerWindowAlone() {
        assertThat(Product.api().stream().map(Class::getName).filter(name -> name.startsWith("dev.carom.views")))
                .containsExactly("dev.carom.views.DebuggerWindow");
    }

    @Test
    void whatDecidesAResultUsesStrictMath() {
        Set<String> deciding = Set.of("math", "ecs", "geometry", "physics", "gameplay", "simulation");

        assertThat(Product.CLASSES.stream()
                        .filter(type -> deciding.contains(partOf(type)))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .filter(call -> call.getTargetOwner().isEquivalentTo(Math.class))
                        .filter(call -> call.getName().matches(LOOSE_MATH))
                        .map(JavaMethodCall::getDescription))
                .isEmpty();
    }

    @Test
    void noTwoFilesHaveTheSameClassName() {
        assertThat(Product.CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(Product.CLASSES.stream()
                        .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                        .map(JavaClass::getPackageName)
                        .distinct())
                .isEmpty();
    }

    /** Returns each use that one of Carom's top packages makes of another. */
    private static Stream<Dependency> crossings() {
        return Product.CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("dev.carom."))
                .filter(use -> !partOf(use.getOriginClass()).equals(partOf(use.getTargetClass())));
    }

    private static String partOf(JavaClass type) {
        return type.getPackageName().replaceFirst("dev\\.carom\\.(\\w+).*", "$1");
    }

    private static int rank(JavaClass type) {
        return IntStream.range(0, ORDER.size())
                .filter(row -> ORDER.get(row).contains(partOf(type)))
                .findFirst()
                .orElseThrow();
    }
}
