package dev.dice.midlet.build;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites Java 17 class files as Java 1.3 ones, and refuses by name whatever
 * it has no rewrite for.
 */
final class Lowering {
    private final Deque<ClassNode> queue = new ArrayDeque<>();
    private final Shims shims;
    private int lambdas;

    private Lowering(List<ClassNode> classes) {
        queue.addAll(classes);
        shims = new Shims(classes);
    }

    /**
     * Lowers the classes among some files, and passes the other files through.
     */
    static Map<String, byte[]> lower(Map<String, byte[]> files) {
        Map<String, byte[]> lowered = new TreeMap<>();
        Lowering lowering = new Lowering(ClassFiles.read(files, lowered));
        while (!lowering.queue.isEmpty()) {
            ClassNode type = lowering.queue.remove();
            lowered.put(type.name + ClassFiles.SUFFIX, lowering.lower(type));
        }
        return lowered;
    }

    private byte[] lower(ClassNode type) {
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        // A KVM cannot resolve a method that such a class only inherits.
        if (!isInterface && (type.access & Opcodes.ACC_ABSTRACT) != 0
                && !type.interfaces.isEmpty()) {
            throw new Unsupported(type.name,
                    "an abstract class that implements an interface");
        }
        if ("java/lang/Record".equals(type.superName)) {
            Records.addComponents(type);
        }
        // It needs reflection. A call to it then fails the check against CLDC.
        if ((type.access & Opcodes.ACC_ENUM) != 0) {
            type.methods.removeIf(method -> method.name.equals("valueOf"));
        }
        stripNewAttributes(type);
        for (MethodNode method : List.copyOf(type.methods)) {
            if (isInterface && method.instructions.size() > 0
                    && !method.name.equals("<clinit>")) {
                throw new Unsupported(type.name + "." + method.name,
                        "a method body in an interface");
            }
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                rewrite(type, method, instruction);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(new ClassRemapper(writer, shims));
        return writer.toByteArray();
    }

    /**
     * Nested classes share private members only since Java 11, so those become
     * package-private.
     */
    private static void stripNewAttributes(ClassNode type) {
        type.version = Opcodes.V1_3;
        type.access &= ~Opcodes.ACC_RECORD;
        type.nestHostClass = null;
        type.nestMembers = null;
        type.permittedSubclasses = null;
        type.recordComponents = null;
        type.visibleAnnotations = null;
        type.innerClasses.clear();
        type.fields.forEach(field -> {
            field.access &= ~Opcodes.ACC_PRIVATE;
            field.visibleAnnotations = null;
        });
        type.methods.forEach(method -> {
            method.access &= ~Opcodes.ACC_PRIVATE;
            method.visibleAnnotations = null;
        });
    }

    private void rewrite(ClassNode type, MethodNode method,
            AbstractInsnNode instruction) {
        String where = type.name + "." + method.name;
        if (instruction instanceof LdcInsnNode constant
                && constant.cst instanceof Type) {
            throw new Unsupported(where, "a class literal");
        } else if (instruction instanceof MethodInsnNode call
                && call.owner.startsWith("[")) {
            MethodNode code = new MethodNode();
            copyArray(new GeneratorAdapter(code, Opcodes.ACC_STATIC, "", "()V"),
                    call);
            method.instructions.insert(call, code.instructions);
            method.instructions.remove(call);
        } else if (instruction instanceof MethodInsnNode call
                && call.getOpcode() == Opcodes.INVOKESTATIC) {
            shims.redirect(call);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            if (site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                type.methods.remove(method);
            } else if (site.bsm.getName().equals("metafactory")) {
                ClassNode lambda =
                        Lambdas.toClass(type.name + "$$" + lambdas++, site);
                queue.add(lambda);
                method.instructions.set(site,
                        new MethodInsnNode(Opcodes.INVOKESTATIC, lambda.name,
                                Lambdas.FACTORY, site.desc, false));
            } else {
                throw new Unsupported(where, site.bsm.getName());
            }
        }
    }

    /**
     * CLDC's arrays have no {@code clone}, which every enum's {@code values}
     * calls.
     */
    private static void copyArray(GeneratorAdapter code, MethodInsnNode clone) {
        code.dup();
        code.arrayLength();
        code.dup();
        code.newArray(Type.getType(clone.owner.substring(1)));
        code.visitMethodInsn(Opcodes.INVOKESTATIC, Shims.PACKAGE + "ArraysShim",
                "copyInto",
                "(Ljava/lang/Object;ILjava/lang/Object;)Ljava/lang/Object;",
                false);
    }
}
