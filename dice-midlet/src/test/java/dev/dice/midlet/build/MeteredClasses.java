package dev.dice.midlet.build;

import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Loads lowered classes, shims included, rewritten to count on the
 * {@link Meter} each bytecode that they execute.
 *
 * <p>
 * The CLDC library belongs to the handset, so its code cannot be counted. A
 * call into it is charged 20 bytecodes, and {@code System.arraycopy} and a new
 * array one more for each element.
 */
final class MeteredClasses extends ClassLoader {
    static final int LIBRARY_CALL = 20;

    private final Map<String, byte[]> lowered;

    MeteredClasses(Map<String, byte[]> lowered) {
        super(MeteredClasses.class.getClassLoader());
        this.lowered = lowered;
    }

    /**
     * Refuses to fall back on the desktop's copy of a class, which would run
     * uncounted.
     */
    @Override
    protected Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        if (name.startsWith("java.") || name.startsWith("jdk.")
                || name.equals(Meter.class.getName())) {
            return super.loadClass(name, resolve);
        }
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        byte[] plain = lowered.get(name.replace('.', '/') + ".class");
        if (plain == null) {
            throw new ClassNotFoundException(
                    name + " is not among the lowered classes");
        }
        ClassNode type = new ClassNode();
        new ClassReader(plain).accept(type, ClassReader.SKIP_FRAMES);
        type.methods.forEach(MeteredClasses::meter);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        byte[] bytes = writer.toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Each straight run of code pays for all its bytecodes as it starts. */
    private static void meter(MethodNode method) {
        LdcInsnNode price = null;
        for (AbstractInsnNode step : method.instructions.toArray()) {
            if (step instanceof LabelNode) {
                price = null;
                continue;
            }
            if (price == null) {
                price = new LdcInsnNode(0);
                method.instructions.insertBefore(step, charge(price));
            }
            boolean library = step instanceof MethodInsnNode call
                    && call.owner.startsWith("java/");
            price.cst = (int) price.cst + 1 + (library ? LIBRARY_CALL : 0);
            if (takesLength(step)) {
                method.instructions.insertBefore(step,
                        charge(new InsnNode(Opcodes.DUP)));
            } else if (step.getOpcode() == Opcodes.MULTIANEWARRAY) {
                InsnList cells = charge(new InsnNode(Opcodes.IMUL));
                cells.insert(new InsnNode(Opcodes.DUP2));
                method.instructions.insertBefore(step, cells);
            } else if (step.getType() == AbstractInsnNode.JUMP_INSN) {
                price = null;
            }
        }
    }

    private static boolean takesLength(AbstractInsnNode step) {
        return step.getOpcode() == Opcodes.NEWARRAY
                || step.getOpcode() == Opcodes.ANEWARRAY
                || (step instanceof MethodInsnNode call
                        && call.name.equals("arraycopy"));
    }

    private static InsnList charge(AbstractInsnNode amount) {
        InsnList code = new InsnList();
        code.add(amount);
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC,
                Type.getInternalName(Meter.class), "add", "(I)V"));
        return code;
    }
}
