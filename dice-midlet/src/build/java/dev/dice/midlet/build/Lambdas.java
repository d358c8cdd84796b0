package dev.dice.midlet.build;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Turns a lambda or method reference into a class of its own. */
final class Lambdas {
    /**
     * The static method that takes the captured values and returns an instance.
     */
    static final String FACTORY = "capture";

    private static final Method INIT = Method.getMethod("void <init>()");
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode type = new ClassNode();
    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type[] captured;

    private Lambdas(String name, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(site.desc);
        type.visit(Opcodes.V1_3, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name,
                null, OBJECT.getInternalName(),
                new String[] {Type.getReturnType(site.desc).getInternalName()});
    }

    static ClassNode toClass(String name, InvokeDynamicInsnNode site) {
        Lambdas lambda = new Lambdas(name, site);
        lambda.addFactory();
        lambda.addBody();
        return lambda.type;
    }

    private GeneratorAdapter add(int access, String name, String descriptor) {
        return new GeneratorAdapter(
                type.visitMethod(access, name, descriptor, null, null), access,
                name, descriptor);
    }

    private void addFactory() {
        GeneratorAdapter init = add(0, INIT.getName(), INIT.getDescriptor());
        init.loadThis();
        init.invokeConstructor(OBJECT, INIT);
        init.returnValue();
        GeneratorAdapter code = add(Opcodes.ACC_STATIC, FACTORY, site.desc);
        code.newInstance(self);
        code.dup();
        code.invokeConstructor(self, INIT);
        for (int i = 0; i < captured.length; i++) {
            type.visitField(0, "value" + i, captured[i].getDescriptor(), null,
                    null);
            code.dup();
            code.loadArg(i);
            code.putField(self, "value" + i, captured[i]);
        }
        code.returnValue();
    }

    private void addBody() {
        Type erased = (Type) site.bsmArgs[0];
        Handle target = (Handle) site.bsmArgs[1];
        Type[] arguments = ((Type) site.bsmArgs[2]).getArgumentTypes();
        List<Type> wanted = new ArrayList<>(
                List.of(Type.getArgumentTypes(target.getDesc())));
        if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, Type.getObjectType(target.getOwner()));
        }
        int opcode = switch (target.getTag()) {
        case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
        case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
        case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
        default -> throw new Unsupported(type.name, "a constructor reference");
        };
        GeneratorAdapter code =
                add(Opcodes.ACC_PUBLIC, site.name, erased.getDescriptor());
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "value" + i, captured[i]);
        }
        for (int i = 0; i < arguments.length; i++) {
            checkFits(arguments[i], wanted.get(captured.length + i));
            code.loadArg(i);
            if (isReference(arguments[i])) {
                code.checkCast(arguments[i]);
            }
        }
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(),
                target.getDesc(), target.isInterface());
        if (erased.getReturnType().getSort() != Type.VOID) {
            checkFits(Type.getReturnType(target.getDesc()),
                    erased.getReturnType());
        }
        code.returnValue();
    }

    private void checkFits(Type from, Type to) {
        if (!from.equals(to) && !(isReference(from) && isReference(to))) {
            throw new Unsupported(type.name, "a method reference that converts "
                    + from.getClassName() + " to " + to.getClassName());
        }
    }

    private static boolean isReference(Type kind) {
        return kind.getSort() >= Type.ARRAY;
    }
}
