package dev.carom.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.%s.encoding, cp437, IBM437, N\\u00B7s",
        "Windows 11, %s.encoding, cp850, IBM850, N\\u00B7s",
        "Windows 11, %s.encoding, Cp1252, UTF-8, N·s",
        "Windows 11, unset, cp437, UTF-8, N·s",
        "Linux, sun.%s.encoding, ANSI_X3.4-1968, UTF-8, N·s"
    })
    void onlyAWindowsConsoleGetsItsCodePage(String system, String key, String value, Charset shown, String json) {
        Properties properties = new Properties();
        properties.setProperty("os.name", system);
        properties.setProperty("native.encoding", "Cp1252");
        properties.setProperty(key.formatted("stdout"), value);
        properties.setProperty(key.formatted("stderr"), value);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, err, false, properties);

        terminal.line("2 N·s");
        terminal.json(fields -> fields.writeStringField("unit", "N·s"));
        terminal.message("3 N·s");
        terminal.flush();

        assertThat(out.toString(shown)).isEqualTo("2 N·s\n{\"unit\":\"" + json + "\"}\n");
        assertThat(err.toString(shown).strip()).isEqualTo("carom: 3 N·s");
    }
}
