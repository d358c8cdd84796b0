package dev.dice.midlet.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.commons.TableSwitchGenerator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One class that stands for several, its members. Each instance holds its
 * member's number, its kind, and members share the fields of a type.
 */
final class Host {
    /** The static method that takes a kind and returns a blank instance. */
    static final String MAKE = "make";
    /** The static method that tells whether an object is of a kind. */
    static final Method IS = Method.getMethod("boolean is(Object, int)");
    /** What a static initialiser is called once it is a plain method. */
    static final String INITIALISE = "initialise$";
    static final String EQUALS = "equals(Ljava/lang/Object;)Z";
    static final Set<String> OBJECT_METHODS =
            Set.of(EQUALS, "hashCode()I", "toString()Ljava/lang/String;");

    private static final String KIND = "kind";
    private static final Method INIT = Method.getMethod("void <init>()");

    private final ClassNode type = new ClassNode();
    private final List<ClassNode> members;
    private final Type self;

    private Host(String name, List<ClassNode> members) {
        this.members = members;
        self = Type.getObjectType(name);
        type.visit(Opcodes.V1_3, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name,
                null, members.get(0).superName,
                members.stream().flatMap(member -> member.interfaces.stream())
                        .distinct().toArray(String[]::new));
        type.visitField(0, KIND, "I", null, null);
    }

    /**
     * Returns the host's own code, which still calls the members by their
     * names. A member's kind is its place in the list.
     */
    static ClassNode of(String name, List<ClassNode> members,
            Foldable foldable) {
        Host host = new Host(name, members);
        host.addMake();
        host.addIs();
        host.addInitialiser();
        Map<String, List<Integer>> overriders = new TreeMap<>();
        // Records of two kinds have one class, which is all that their shim
        // compares.
        if (!host.type.superName.equals(Foldable.OBJECT)) {
            overriders.put(EQUALS, new ArrayList<>());
        }
        for (int kind = 0; kind < members.size(); kind++) {
            for (MethodNode method : members.get(kind).methods) {
                if (foldable.overrides(members.get(kind), method)) {
                    overriders.computeIfAbsent(method.name + method.desc,
                            any -> new ArrayList<>()).add(kind);
                }
            }
        }
        overriders.forEach(host::addSwitch);
        return host.type;
    }

    private GeneratorAdapter add(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, type);
    }

    private void addMake() {
        GeneratorAdapter init = add(0, INIT);
        init.loadThis();
        init.invokeConstructor(Type.getObjectType(type.superName), INIT);
        init.returnValue();
        GeneratorAdapter code =
                add(Opcodes.ACC_STATIC, new Method(MAKE, "(I)" + self));
        code.newInstance(self);
        code.dup();
        code.invokeConstructor(self, INIT);
        code.dup();
        code.loadArg(0);
        code.putField(self, KIND, Type.INT_TYPE);
        code.returnValue();
    }

    private void addIs() {
        GeneratorAdapter code = add(Opcodes.ACC_STATIC, IS);
        Label no = code.newLabel();
        code.loadArg(0);
        code.instanceOf(self);
        code.ifZCmp(GeneratorAdapter.EQ, no);
        code.loadArg(0);
        code.checkCast(self);
        code.getField(self, KIND, Type.INT_TYPE);
        code.loadArg(1);
        code.ifICmp(GeneratorAdapter.NE, no);
        code.push(true);
        code.returnValue();
        code.mark(no);
        code.push(false);
        code.returnValue();
    }

    private void addInitialiser() {
        GeneratorAdapter code =
                add(Opcodes.ACC_STATIC, Method.getMethod("void <clinit>()"));
        for (ClassNode member : members) {
            if (member.methods.stream()
                    .anyMatch(method -> method.name.equals(INITIALISE))) {
                code.invokeStatic(Type.getObjectType(member.name),
                        new Method(INITIALISE, "()V"));
            }
        }
        code.returnValue();
    }

    /** Passes a call on to the member of the instance's kind. */
    private void addSwitch(String signature, List<Integer> kinds) {
        int bracket = signature.indexOf('(');
        Method method = new Method(signature.substring(0, bracket),
                signature.substring(bracket));
        GeneratorAdapter code = add(0, method);
        // Any other method is abstract, so its last kind needs no test.
        boolean inherited = OBJECT_METHODS.contains(signature);
        int[] cases = kinds.stream().limit(kinds.size() - (inherited ? 0 : 1))
                .mapToInt(Integer::intValue).toArray();
        TableSwitchGenerator calls = new TableSwitchGenerator() {
            @Override
            public void generateCase(int kind, Label end) {
                pass(code, Opcodes.INVOKEVIRTUAL, members.get(kind).name,
                        method);
            }

            @Override
            public void generateDefault() {
                if (signature.equals(EQUALS)) {
                    refuseOtherKinds(code);
                }
                if (inherited) {
                    pass(code, Opcodes.INVOKESPECIAL, type.superName, method);
                } else {
                    generateCase(kinds.get(cases.length), null);
                }
            }
        };
        if (cases.length > 0) {
            loadKind(code);
        }
        code.tableSwitch(cases, calls);
    }

    private void refuseOtherKinds(GeneratorAdapter code) {
        Label alike = code.newLabel();
        code.loadArg(0);
        loadKind(code);
        code.invokeStatic(self, IS);
        code.ifZCmp(GeneratorAdapter.NE, alike);
        code.push(false);
        code.returnValue();
        code.mark(alike);
    }

    private void loadKind(GeneratorAdapter code) {
        code.loadThis();
        code.getField(self, KIND, Type.INT_TYPE);
    }

    private static void pass(GeneratorAdapter code, int opcode, String owner,
            Method method) {
        code.loadThis();
        code.loadArgs();
        code.visitMethodInsn(opcode, owner, method.getName(),
                method.getDescriptor(), false);
        code.returnValue();
    }
}
