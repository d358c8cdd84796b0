package dev.dice.midlet.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoweringTest {
    @TempDir
    private Path folder;

    static Map<String, byte[]> compile(Path folder, String source)
            throws IOException {
        Path file = Files.writeString(folder.resolve("Sample.java"), source);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null,
                null, "--release", "17", "-proc:none", file.toString()));
        return Sources.read(folder, name -> name.endsWith(".class"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "interface A { default void f() { } }|A.f uses a method body in an "
                    + "interface",
            "abstract class A implements Runnable { }|A uses an abstract class "
                    + "that implements",
            "class A { Object f() { return A.class; } }|A.f uses a class "
                    + "literal",
            "class A { String f(int n) { return \"n\" + n; } }|A.f uses "
                    + "makeConcatWithConstants",
            "class A { Runnable r = A::new; }|a constructor reference",
            "class A { java.util.function.Supplier<Integer> s = \"\"::length; "
                    + "}|converts int to java.lang.Object"})
    void refusesByNameWhatItCannotLower(String source, String reason)
            throws IOException {
        Map<String, byte[]> files = compile(folder, source);
        String message =
                assertThrows(Unsupported.class, () -> Lowering.lower(files))
                        .getMessage();
        assertTrue(message.contains(reason), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {
            "record R(int a, Object b) { } public boolean ok() { return new "
                    + "R(1, " + "null).equals(new R(1, null)) && !new R(1, "
                    + "null).equals(new "
                    + "R(2, null)) && new R(3, this).hashCode() == new R(3, "
                    + "this).hashCode(); }",
            "enum E { X, Y } public boolean ok() { E.values()[0] = null; "
                    + "return " + "switch (E.values()[0]) { case X -> "
                    + "E.Y.name().equals(\"Y\"); case Y -> false; }; }",
            "interface F { long f(int n); } int two = 2; public boolean ok() { "
                    + "long base = 5; F f = n -> base + n * two; return "
                    + "f.f(3) == " + "11; }",
            "static class P { private int n() { return 1; } int m() { "
                    + "return n(); "
                    + "} } static class Q extends P { int n() { return 2; } } "
                    + "public boolean ok() { return new Q().m() == 1; }"})
    void loweredCodeBehavesAsBefore(String members) throws Exception {
        assertOk(folder, lowerSample(folder, members));
    }

    /** Lowers a class {@code Sample} of some members, with the shims. */
    static Map<String, byte[]> lowerSample(Path folder, String members)
            throws IOException {
        Map<String, byte[]> files =
                compile(folder, "public class Sample { " + members + " }");
        files.putAll(Sources.read(Path.of("target/classes"),
                name -> name.startsWith(Shims.PACKAGE)));
        return Lowering.lower(files);
    }

    /** Asserts that the sample's method {@code ok} returns true. */
    static void assertOk(Path folder, Map<String, byte[]> files)
            throws Exception {
        Path jar = folder.resolve("sample.jar");
        Jars.write(jar, files);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Class<?> sample = loader.loadClass("Sample");
            assertEquals(true, sample.getMethod("ok")
                    .invoke(sample.getConstructor().newInstance()));
        }
    }
}
