package dev.dice.midlet.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.solution.CompactWinTable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** Checks the shipped files, and the lowered engine against the desktop one. */
class PhoneBuildIT {
    private static final Path JAR = LoweredJar.SHIPPED;

    @TempDir
    private Path folder;

    @Test
    void theJarIsSmallOldAndPreverified() throws IOException {
        final int limit = 300_000;
        assertTrue(Files.size(JAR) <= limit, Files.size(JAR) + " bytes");
        Map<String, byte[]> classes =
                Sources.read(JAR, name -> name.endsWith(".class"));
        int preverified = 0;
        for (byte[] bytes : classes.values()) {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            assertEquals(Opcodes.V1_3, type.version, type.name);
            assertFalse(type.name.startsWith("java")
                    || type.name.startsWith("org/"), type.name);
            boolean branches = type.methods.stream().flatMap(
                    method -> Arrays.stream(method.instructions.toArray()))
                    .anyMatch(step -> step.getType()
                            == AbstractInsnNode.JUMP_INSN);
            assertTrue(
                    !branches || new String(bytes, StandardCharsets.ISO_8859_1)
                            .contains("StackMap"),
                    type.name);
            preverified += branches ? 1 : 0;
        }
        assertTrue(preverified > 0);
    }

    @Test
    void theDescriptorAgreesWithTheJar() throws IOException {
        Properties descriptor = new Properties();
        descriptor.load(new StringReader(
                Files.readString(JAR.resolveSibling("dice-phone.jad"))));
        assertEquals(String.valueOf(Files.size(JAR)),
                descriptor.remove("MIDlet-Jar-Size"));
        assertEquals("dice-phone.jar", descriptor.remove("MIDlet-Jar-URL"));
        assertEquals("MIDP-2.0", descriptor.get("MicroEdition-Profile"));
        try (JarFile jar = new JarFile(JAR.toFile())) {
            Manifest manifest = jar.getManifest();
            descriptor.forEach((key, value) -> assertEquals(value,
                    manifest.getMainAttributes().getValue((String) key)));
            assertNotNull(jar.getEntry(
                    descriptor.getProperty("MIDlet-Icon").substring(1)));
        }
    }

    @Test
    void loweredGamesMatchTheDesktopInEightMegabytes() throws Exception {
        String lowered = LoweredJar.run(folder, Transcript.class,
                "-Dlong=" + Boolean.getBoolean("long"));
        ByteArrayOutputStream desktop = new ByteArrayOutputStream();
        byte[] table =
                Sources.read(JAR, name -> true).get(CompactWinTable.RESOURCE);
        Transcript.print(new PrintStream(desktop),
                name -> new DataInputStream(new ByteArrayInputStream(table)));
        assertIterableEquals(desktop.toString().lines().toList(),
                lowered.lines().toList());
        assertTrue(lowered.contains(" wins with "));
    }

    @Test
    void noTwoNamesDifferOnlyInCase() throws IOException {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : Sources.read(JAR, any -> true).keySet()) {
            assertTrue(seen.add(name), name);
        }
    }

    @Test
    void aCallOutsideCldcFailsTheBuildEvenIfUnused() throws IOException {
        Map<String, byte[]> files = LoweredJar.engineAndShims();
        files.putAll(LoweringTest.compile(folder,
                "class Unused { double power() { return Math.pow(2, 0.5); } "
                        + "}"));
        String findings = assertThrows(IOException.class,
                () -> new Preverifier().run(Lowering.lower(files),
                        folder.resolve("bad.jar"), "dev.dice.core.Die"))
                .getMessage();
        assertTrue(findings
                .contains("Unused: can't find referenced method 'double "
                        + "pow(double,double)'"),
                findings);
    }
}
