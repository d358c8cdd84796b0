package dev.dice.midlet.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Parses the classes among a jar's files. */
final class ClassFiles {
    static final String SUFFIX = ".class";

    private ClassFiles() {
    }

    /**
     * Returns the classes in order of name, and puts the rest in
     * {@code others}.
     */
    static List<ClassNode> read(Map<String, byte[]> files,
            Map<String, byte[]> others) {
        List<ClassNode> classes = new ArrayList<>();
        new TreeMap<>(files).forEach((name, bytes) -> {
            if (name.endsWith(SUFFIX)) {
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type,
                        ClassReader.SKIP_FRAMES | ClassReader.SKIP_DEBUG);
                classes.add(type);
            } else {
                others.put(name, bytes);
            }
        });
        return classes;
    }
}
