package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the shipped jar, and other programs, as processes. */
final class Jar {
    static final String PATH =
            Path.of("target/dice.jar").toAbsolutePath().toString();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The optimising compiler only takes a core from so short a run. */
    static final String QUICK = "-XX:TieredStopAtLevel=1";

    private Jar() {
    }

    /** Runs a program in a home folder until it ends. */
    static Run exec(Path home, String input, String... command)
            throws IOException, InterruptedException {
        Path in =
                Files.writeString(Files.createTempFile(home, "in", ""), input);
        Path out = Files.createTempFile(home, "out", "");
        Path err = Files.createTempFile(home, "err", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile()).redirectInput(in.toFile())
                .redirectOutput(out.toFile()).redirectError(err.toFile());
        if (command[0].equals(JAVA)) {
            builder.command().addAll(1, List.of(QUICK, "-XX:+UseSerialGC"));
        }
        builder.environment().put("DICE_HOME", home.toString());
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), "still running");
        } finally {
            process.destroyForcibly();
        }
        return new Run(process.exitValue(), Files.readString(out),
                Files.readString(err));
    }
}
