package dev.dice.midlet.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Runs ProGuard with CLDC and MIDP as the only libraries, so that any other
 * call fails, even in code that nothing uses.
 */
final class Preverifier {
    private final List<String> apis = new ArrayList<>(
            List.of(System.getProperty("phone.api").split(File.pathSeparator)));

    /**
     * Takes any libraries besides the two of the property
     * {@code phone.api}.
     */
    Preverifier(String... libraries) {
        apis.addAll(List.of(libraries));
    }

    /**
     * Shrinks, folds and preverifies lowered files into a jar.
     *
     * @param entry the class that starts the program; it keeps its name and its
     * public members
     * @throws IOException with ProGuard's findings, if the code reaches outside
     * the two APIs
     */
    void run(Map<String, byte[]> lowered, Path jar, String entry)
            throws IOException, InterruptedException {
        String keep = " -keep class " + entry + " { public *; }";
        // Shrinking comes first, as a host's switch would keep unused classes.
        Map<String, byte[]> used = transform(lowered, jar,
                "-dontobfuscate -dontoptimize -dontpreverify" + keep);
        transform(Folding.fold(used, entry), jar,
                "-printmapping '" + jar
                        + ".map' -dontusemixedcaseclassnames -repackageclasses "
                        + "-overloadaggressively -dontoptimize" + keep);
        proguard(jar, "-dontshrink -dontobfuscate -dontoptimize");
    }

    private Map<String, byte[]> transform(Map<String, byte[]> files, Path jar,
            String options) throws IOException, InterruptedException {
        Path input = jar.resolveSibling("input-" + jar.getFileName());
        Jars.write(input, files);
        Files.deleteIfExists(jar);
        proguard(input, "-outjars '" + jar + "' " + options);
        return Sources.read(jar, name -> true);
    }

    /** Never add -dontwarn or -ignorewarnings: the warnings are the check. */
    private void proguard(Path input, String options)
            throws IOException, InterruptedException {
        String libraries =
                apis.stream().map(api -> " -libraryjars '" + api + "'")
                        .collect(Collectors.joining());
        Process process = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java")
                        .toString(),
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp",
                System.getProperty("java.class.path"), "proguard.ProGuard",
                "-injars '" + input + "'" + libraries
                        + " -microedition -dontnote " + options)
                .redirectErrorStream(true).start();
        String findings = new String(process.getInputStream().readAllBytes(),
                StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(
                    "Phone code reaches outside CLDC 1.1 and MIDP 2.0:\n"
                            + findings);
        }
    }
}
