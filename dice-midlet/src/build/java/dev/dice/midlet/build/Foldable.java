package dev.dice.midlet.build;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Tells which classes can share a class file with no change in behaviour.
 * These cannot:
 * <ul>
 * <li>an interface, a shim, or a class that is extended or extends another
 * (records and enums fold);
 * <li>one whose static initialiser uses another class of the program, since a
 * host initialises all its kinds at once;
 * <li>one that calls {@code getClass()}, has a static synchronized method, or
 * implements a library interface but {@code Runnable};
 * <li>one that tells two constructors apart, or whose arrays
 * {@code instanceof} tests.
 * </ul>
 */
final class Foldable {
    static final String OBJECT = "java/lang/Object";

    private static final String RUNNABLE = "java/lang/Runnable";
    private static final Set<String> SUPERCLASSES = Set.of(OBJECT,
            Shims.PACKAGE + "RecordShim", Shims.PACKAGE + "EnumShim");

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<String> pinned = new HashSet<>();
    private final Set<String> telling = new HashSet<>();

    /** Takes a whole program, and the class that starts it. */
    Foldable(List<ClassNode> program, String entry) {
        pinned.add(entry);
        for (ClassNode type : program) {
            classes.put(type.name, type);
            pinned.add(type.superName);
            pinConstructorArguments(type);
            if (!type.fields.isEmpty()) {
                telling.add(type.name);
            }
            type.methods.forEach(method -> method.instructions
                    .forEach(step -> note(type, step)));
        }
    }

    private void note(ClassNode type, AbstractInsnNode step) {
        if (step instanceof TypeInsnNode test
                && test.getOpcode() == Opcodes.INSTANCEOF) {
            telling.add(test.desc);
            if (test.desc.startsWith("[")) {
                pinned.add(Type.getType(test.desc).getElementType()
                        .getInternalName());
            }
        } else if (step instanceof MethodInsnNode call
                && call.name.equals("getClass")) {
            pinned.add(type.name);
        }
    }

    /**
     * Constructors cannot be renamed, so the types that tell two apart must
     * stay apart.
     */
    private void pinConstructorArguments(ClassNode type) {
        Map<String, List<String>> byShape = type.methods.stream()
                .filter(method -> method.name.equals("<init>"))
                .map(method -> method.desc).collect(Collectors.groupingBy(
                        descriptor -> descriptor.replaceAll("L[^;]+;", "L")));
        byShape.values().stream().filter(alike -> alike.size() > 1)
                .flatMap(List::stream)
                .flatMap(descriptor -> Arrays
                        .stream(Type.getArgumentTypes(descriptor)))
                .forEach(argument -> pinned.add(elementName(argument)));
    }

    private static String elementName(Type kind) {
        return (kind.getSort() == Type.ARRAY ? kind.getElementType() : kind)
                .getInternalName();
    }

    boolean test(ClassNode type) {
        int classLock = Opcodes.ACC_STATIC | Opcodes.ACC_SYNCHRONIZED;
        return (type.access & Opcodes.ACC_ABSTRACT) == 0
                && !pinned.contains(type.name)
                && !type.name.startsWith(Shims.PACKAGE)
                && SUPERCLASSES.contains(type.superName)
                && interfaces(type).allMatch(name -> classes.containsKey(name)
                        || name.equals(RUNNABLE))
                && type.methods.stream().noneMatch(
                        method -> (method.access & classLock) == classLock)
                && standsAlone(type, "<clinit>", new HashSet<>());
    }

    /**
     * Folded classes are initialised together and so perhaps early, which is
     * safe only for one that needs no other part of the program.
     */
    private static boolean standsAlone(ClassNode type, String methodName,
            Set<String> seen) {
        return !seen.add(methodName) || type.methods.stream()
                .filter(method -> method.name.equals(methodName))
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .allMatch(step -> staysWithin(type, step, seen));
    }

    private static boolean staysWithin(ClassNode type, AbstractInsnNode step,
            Set<String> seen) {
        if (step instanceof MethodInsnNode call) {
            return call.owner.equals(type.name)
                    ? standsAlone(type, call.name, seen)
                    : call.owner.startsWith("java/")
                            || call.owner.startsWith(Shims.PACKAGE);
        }
        return !(step instanceof FieldInsnNode field)
                || field.owner.equals(type.name);
    }

    /**
     * Returns what classes must have in common to be folded together: the
     * superclass, and the interfaces that {@code instanceof} or a constant
     * could tell apart.
     */
    List<String> family(ClassNode type) {
        return Stream
                .concat(Stream.of(type.superName), interfaces(type)
                        .filter(telling::contains).distinct().sorted())
                .toList();
    }

    /** Tells whether a method can be called through a supertype. */
    boolean overrides(ClassNode type, MethodNode method) {
        String signature = method.name + method.desc;
        return (method.access & Opcodes.ACC_STATIC) == 0
                && !method.name.equals("<init>")
                && (Host.OBJECT_METHODS.contains(signature) || Stream
                        .concat(Stream.of(type.superName), interfaces(type))
                        .anyMatch(name -> declares(name, signature)));
    }

    private boolean declares(String name, String signature) {
        return name.equals(RUNNABLE) ? signature.equals("run()V") : classes
                .containsKey(name)
                && classes.get(name).methods.stream().anyMatch(
                        method -> signature.equals(method.name + method.desc));
    }

    private Stream<String> interfaces(ClassNode type) {
        return type.interfaces.stream()
                .flatMap(name -> Stream.concat(Stream.of(name),
                        Stream.ofNullable(classes.get(name))
                                .flatMap(this::interfaces)));
    }
}
