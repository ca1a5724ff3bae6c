package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.Diagnosis;
import java.util.List;

/**
 * What a diagnosis has found so far.
 *
 * @param unlisted how many more findings are past the limit for their code
 * @param upTo the last tick that was looked at
 */
public record DiagnosisReport(List<Diagnosis> findings, int unlisted, long upTo) {
    public static final DiagnosisReport NONE = new DiagnosisReport(List.of(), 0, -1);
}
