package dev.dice.midlet.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs ProGuard with CLDC and MIDP as the only libraries, so that any other
 * call fails, even in code that nothing uses.
 */
final class Preverifier {
    private Preverifier() {
    }

    /**
     * Shrinks and preverifies lowered files into a jar.
     *
     * @param keep a ProGuard class specification of the entry point
     * @throws IOException with ProGuard's findings, if the code reaches outside
     * the two APIs
     */
    static void run(Map<String, byte[]> lowered, Path jar, String keep)
            throws IOException, InterruptedException {
        Path input = jar.resolveSibling("lowered-" + jar.getFileName());
        Jars.write(input, lowered);
        Files.deleteIfExists(jar);
        // Never add -dontwarn or -ignorewarnings: the warnings are the check.
        proguard(input,
                "-outjars '" + jar + "' -printmapping '" + jar
                        + ".map' -dontusemixedcaseclassnames -repackageclasses "
                        + "-allowaccessmodification -keep " + keep);
        proguard(jar, "-dontshrink -dontobfuscate");
    }

    private static void proguard(Path input, String options)
            throws IOException, InterruptedException {
        String libraries = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("phone.api"))
                .map(api -> " -libraryjars '" + api + "'")
                .collect(Collectors.joining());
        Process process = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java")
                        .toString(),
                "-XX:TieredStopAtLevel=1", "-cp",
                System.getProperty("java.class.path"), "proguard.ProGuard",
                "-injars '" + input + "'" + libraries
                        + " -microedition -dontoptimize -dontnote " + options)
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
