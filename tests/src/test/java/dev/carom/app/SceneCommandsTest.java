package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SceneCommandsTest extends CommandFixture {
    @Test
    void whyGivesTheVerdictAndTheGapAtATick() {
        Path scene = scene(FLOOR, ball("@ball", 3));

        JsonNode before =
                carom("why", scene, "@ball", "floor", "--json").expect(0).json();
        JsonNode after = carom("why", scene, "floor", "@ball", "--ticks", 120, "--json")
                .expect(0)
                .json();

        assertThat(before.get("verdict").asText()).isEqualTo("apart");
        assertThat(before.get("gap").asDouble()).isCloseTo(2.5, within(1e-6));
        assertThat(after.get("verdict").asText()).isEqualTo("touching");
    }

    @Test
    void whyOffersTheEditThatMendsAMask() {
        Path scene = scene(FLOOR, ball("ball", 0.4, "\"PhysicsLayer\": {\"mask\": 2}"));

        assertThat(carom("why", scene, "ball", "floor").expect(0).out())
                .startsWith("layer-mask: ")
                .contains("To mend it");
    }

    @Test
    void whyStillKnowsTheNameOfTheDead() {
        Path scene = scene(FLOOR, ball("victim", 0.4995, "\"Health\": {\"value\": 1, \"max\": 1}"));

        JsonNode answer = carom("why", scene, "victim", "floor", "--ticks", 20, "--json")
                .expect(0)
                .json();

        assertThat(answer.get("verdict").asText()).isEqualTo("not-alive");
        assertThat(answer.get("explanation").asText()).contains("victim");
    }

    @Test
    void whySuggestsTheNameThatWasMeant() {
        assertThat(carom("why", scene(FLOOR, ball("resting", 1)), "restnig", "floor")
                        .refusal())
                .contains("\"resting\"");
    }

    @Test
    void checkFindsAMistakeAndPassesASoundScene() {
        JsonNode found = carom("check", scene(FLOOR, ball("buried", 0.1)), "--json")
                .expect(1)
                .json();

        assertThat(found.at("/problems/0/code").asText()).isEqualTo("starts-overlapping");
        assertThat(items(found.at("/problems/0/entities")).map(JsonNode::asText))
                .contains("buried");
        assertThat(carom("check", scene(FLOOR, ball("fine", 3)), "--json")
                        .expect(0)
                        .json()
                        .get("problems"))
                .isEmpty();
    }

    @Test
    void leaksFindsThatBallsRollOffATiltedSlab() {
        Path scene = scene("""
                {"name": "slab", "LocalTransform": {"rotation": [0, 0, 0.173648, 0.984808]},
                 "PhysicsBox": {"halfExtents": [3, 0.5, 3]}, "PhysicsStaticTag": {}}""");

        JsonNode report =
                carom("leaks", scene, "--balls", 20, "--json").expect(1).json();

        assertThat(report.get("dropped").asInt()).isPositive();
        assertThat(report.at("/leaks/0/where/0").asDouble()).isNegative();
        assertThat(carom("leaks", scene, "--radius", "-1").refusal()).contains("radius");
    }

    @Test
    void convertWritesEitherGodotAndReadsItBack() {
        Path scene = scene(FLOOR);
        Path four = folder.resolve("four.tscn");
        Path three = folder.resolve("three.tscn");
        Path back = folder.resolve("back.json");

        carom("convert", scene, four).expect(0);
        carom("convert", scene, three, "--godot", 3).expect(0);
        carom("convert", three, back).expect(0);

        assertThat(four).content().contains("format=3");
        assertThat(three).content().contains("format=2");
        assertThat(back).content().contains("PhysicsBox", "floor");
    }

    @Test
    void convertTakesAModelAsCollidersOrAsArt() throws IOException {
        Path model = Files.writeString(folder.resolve("ramp.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        Path result = folder.resolve("ramp.json");

        carom("convert", model, result).expect(0);
        assertThat(result).content().contains("PhysicsMesh");
        carom("convert", model, result, "--reference-art").expect(0);
        assertThat(result).content().contains("ReferenceArt").doesNotContain("PhysicsMesh");
    }

    @Test
    void convertNeverReplacesALevelWithItsOwnColliders() {
        Path level = folder.resolve("level.tscn");
        carom("convert", scene(FLOOR), level).expect(0);

        assertThat(carom("convert", level, level).refusal()).contains("another name");
    }

    @Test
    void convertRefusesOptionsThatDoNotFitTheFormats() {
        Path scene = scene(FLOOR);

        assertThat(carom("convert", scene, folder.resolve("a.tscn"), "--godot", 2)
                        .refusal())
                .contains("3 or 4");
        assertThat(carom("convert", scene, folder.resolve("a.gltf"), "--godot", 3)
                        .refusal())
                .contains(".tscn");
        assertThat(carom("convert", scene, folder.resolve("a.json"), "--reference-art")
                        .refusal())
                .contains("model");
        assertThat(carom("convert", scene, folder.resolve("a.docx")).refusal()).contains("a.docx");
    }

    @Test
    void warningsGoToStandardErrorUnlessQuiet() {
        Path scene = scene(ball("chest", 1, "\"Loot\": {\"gold\": 3}"));
        Path copy = folder.resolve("copy.json");

        Outcome told = carom("convert", scene, copy).expect(0);

        assertThat(told.out()).isEmpty();
        assertThat(told.err()).contains("Loot");
        assertThat(carom("convert", scene, copy, "--quiet").expect(0).err()).isEmpty();
    }

    @Test
    void theSamplesAndTheSchemaArePrinted() {
        JsonNode samples = carom("samples", "--json").expect(0).json();

        assertThat(samples.findValuesAsText("name")).contains("pachinko");
        assertThat(carom("samples").out()).hasLineCount(samples.get("samples").size());
        assertThat(parse(carom("schema").expect(0).out()).has("$schema")).isTrue();
    }
}
