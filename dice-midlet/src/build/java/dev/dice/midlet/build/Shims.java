package dev.dice.midlet.build;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Points what CLDC lacks at the shims. Class {@code XShim} replaces
 * {@code java.*.X}; a static method of {@code XStatics} replaces X's static
 * method of that name.
 */
final class Shims extends Remapper {
    static final String PACKAGE = "dev/dice/midlet/shim/";

    private static final Map<String, String> OLDER = Map.of(
            "java/lang/StringBuilder", "java/lang/StringBuffer",
            // javac's own checks in a switch over an enum
            "java/lang/NoSuchFieldError", "java/lang/Error",
            "java/lang/IncompatibleClassChangeError", "java/lang/Error");

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<String> privateMethods = new HashSet<>();

    Shims(List<ClassNode> all) {
        super(Opcodes.ASM9);
        for (ClassNode type : all) {
            classes.put(type.name, type);
            for (MethodNode method : type.methods) {
                if ((method.access & Opcodes.ACC_PRIVATE) != 0
                        && !method.name.equals("<init>")) {
                    privateMethods
                            .add(type.name + "." + method.name + method.desc);
                }
            }
        }
    }

    @Override
    public String map(String name) {
        return shim(name, "Shim").map(type -> type.name)
                .orElse(OLDER.getOrDefault(name, name));
    }

    /**
     * Private methods lose their privacy, so a name of their own keeps them
     * from overriding each other.
     */
    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        return privateMethods.contains(owner + "." + name + descriptor)
                ? name + "$" + simpleName(owner) : name;
    }

    /** Redirects a static call, if a shim supplies the method. */
    void redirect(MethodInsnNode call) {
        shim(call.owner, "Statics")
                .filter(type -> type.methods.stream()
                        .anyMatch(method -> method.name.equals(call.name)))
                .ifPresent(type -> {
                    call.owner = type.name;
                    call.itf = false;
                });
    }

    private Optional<ClassNode> shim(String name, String suffix) {
        return Optional.ofNullable(name.startsWith("java/")
                ? classes.get(PACKAGE + simpleName(name) + suffix) : null);
    }

    static String simpleName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
