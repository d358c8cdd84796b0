package dev.dice.midlet.build;

import dev.dice.ai.greed.solution.CompactWinTable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarFile;

/** Builds dice-phone.jar and its descriptor. */
public final class PhoneBuild {
    private static final String MIDLET = "dev.dice.midlet.DiceMidlet";
    private static final String JAR = "dice-phone.jar";

    private PhoneBuild() {
    }

    /**
     * Takes the MIDlet's classes folder, the output folder and the version. The
     * property {@code phone.api} lists the two API jars.
     */
    public static void main(String[] args)
            throws IOException, InterruptedException {
        Path jar = Path.of(args[1], JAR);
        Path descriptor = jar.resolveSibling("dice-phone.jad");
        Files.deleteIfExists(descriptor);
        Map<String, byte[]> files = Sources.engine();
        files.putAll(Sources.read(Path.of(args[0]), name -> true));
        files.put(CompactWinTable.RESOURCE, SolvedTable.bytes());
        new Preverifier().run(Lowering.lower(files), jar, MIDLET);

        String attributes = String.join("\n", "MIDlet-Name: Dice",
                "MIDlet-Vendor: Dice",
                "MIDlet-Version: " + args[2].replaceAll("-.*", ""),
                "MIDlet-Icon: /icon.png", "MIDlet-1: Dice,/icon.png," + MIDLET,
                "MicroEdition-Configuration: CLDC-1.1",
                "MicroEdition-Profile: MIDP-2.0", "");
        Map<String, byte[]> shipped = Sources.read(jar, name -> true);
        shipped.put(JarFile.MANIFEST_NAME,
                ("Manifest-Version: 1.0\n" + attributes)
                        .getBytes(StandardCharsets.UTF_8));
        Jars.write(jar, shipped);
        Files.writeString(descriptor, attributes + "MIDlet-Jar-URL: " + JAR
                + "\nMIDlet-Jar-Size: " + Files.size(jar) + "\n");
    }
}
