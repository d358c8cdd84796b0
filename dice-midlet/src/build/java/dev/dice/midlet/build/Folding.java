package dev.dice.midlet.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Folds most classes into a few, as each class file costs a jar some 300 bytes
 * before its first line of code, and is compressed alone.
 */
final class Folding {
    /** What a constructor is called once it is a plain method. */
    private static final String CONSTRUCT = "construct$";
    /** The method of {@code EnumShim} that does its constructor's work. */
    private static final String CONSTRUCT_ENUM = "construct";

    private final FoldPlan plan;

    private Folding(FoldPlan plan) {
        this.plan = plan;
    }

    /**
     * Folds the classes of a whole lowered program, and passes its other files
     * through.
     *
     * @param entry the name of the class that starts it, which stays
     */
    static Map<String, byte[]> fold(Map<String, byte[]> files, String entry) {
        Map<String, byte[]> folded = new TreeMap<>();
        List<ClassNode> program = ClassFiles.read(files, folded);
        Foldable foldable = new Foldable(program, entry.replace('.', '/'));
        FoldPlan plan = new FoldPlan(program, foldable);
        Folding folding = new Folding(plan);
        program.forEach(folding::rewrite);
        List<ClassNode> results = new ArrayList<>();
        program.stream().filter(type -> plan.place(type.name) == null)
                .forEach(type -> results.add(folding.rename(type)));
        plan.hosts().forEach((name, members) -> results
                .add(folding.merge(Host.of(name, members, foldable), members)));
        for (ClassNode type : results) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            folded.put(type.name + ClassFiles.SUFFIX, writer.toByteArray());
        }
        return folded;
    }

    private void rewrite(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (plan.place(type.name) != null) {
                if (method.name.equals("<init>")) {
                    method.name = CONSTRUCT;
                    replaceSuperCall(type, method);
                } else if (method.name.equals("<clinit>")) {
                    method.name = Host.INITIALISE;
                }
            }
            for (AbstractInsnNode step : method.instructions.toArray()) {
                if (step instanceof MethodInsnNode call
                        && call.name.equals("<init>")
                        && plan.place(call.owner) != null) {
                    call.setOpcode(Opcodes.INVOKEVIRTUAL);
                    call.name = CONSTRUCT;
                } else if (step instanceof TypeInsnNode use
                        && plan.place(use.desc) != null) {
                    useKind(method.instructions, use);
                }
            }
        }
    }

    /** The host has called the superclass's constructor that takes nothing. */
    private static void replaceSuperCall(ClassNode type,
            MethodNode constructor) {
        int unbuilt = 0;
        for (AbstractInsnNode step : constructor.instructions.toArray()) {
            if (step.getOpcode() == Opcodes.NEW) {
                unbuilt++;
            } else if (step instanceof MethodInsnNode call
                    && call.name.equals("<init>") && unbuilt-- == 0) {
                if (call.owner.equals(type.superName)) {
                    constructor.instructions.set(call,
                            call.desc.equals("()V") ? new InsnNode(Opcodes.POP)
                                    : new MethodInsnNode(Opcodes.INVOKEVIRTUAL,
                                            call.owner, CONSTRUCT_ENUM,
                                            call.desc));
                }
                return;
            }
        }
    }

    private void useKind(InsnList code, TypeInsnNode use) {
        boolean makes = use.getOpcode() == Opcodes.NEW;
        if (makes || use.getOpcode() == Opcodes.INSTANCEOF) {
            FoldPlan.Place place = plan.place(use.desc);
            Type host = Type.getObjectType(place.host());
            MethodNode call = new MethodNode();
            GeneratorAdapter writer =
                    new GeneratorAdapter(call, Opcodes.ACC_STATIC, "", "()V");
            writer.push(place.kind());
            writer.invokeStatic(host,
                    makes ? new Method(Host.MAKE, "(I)" + host) : Host.IS);
            code.insert(use, call.instructions);
            code.remove(use);
        }
    }

    /** Also makes everything public, since code leaves its package. */
    private ClassNode rename(ClassNode type) {
        ClassNode renamed = new ClassNode();
        type.accept(new ClassRemapper(renamed, plan));
        renamed.access = open(renamed.access);
        renamed.fields.forEach(field -> field.access = open(field.access));
        renamed.methods.stream()
                .filter(method -> !method.name.equals("<clinit>"))
                .forEach(method -> method.access = open(method.access));
        return renamed;
    }

    private static int open(int access) {
        return (access & ~Opcodes.ACC_PROTECTED) | Opcodes.ACC_PUBLIC;
    }

    private ClassNode merge(ClassNode skeleton, List<ClassNode> members) {
        ClassNode host = rename(skeleton);
        Set<String> fields = new HashSet<>();
        for (ClassNode member : members) {
            ClassNode renamed = rename(member);
            host.methods.addAll(renamed.methods);
            for (FieldNode field : renamed.fields) {
                if (fields.add(field.name + field.desc)) {
                    field.access &= ~Opcodes.ACC_FINAL;
                    host.fields.add(field);
                }
            }
        }
        return host;
    }
}
