package dev.dice.midlet.build;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Lets a record inherit {@code equals}, {@code hashCode} and {@code toString}
 * from its shim.
 */
final class Records {
    private static final String COMPONENTS = "components";
    private static final String DESCRIPTOR = "()[Ljava/lang/Object;";

    private Records() {
    }

    /** Adds the method that hands the shim the record's values. */
    static void addComponents(ClassNode type) {
        Type object = Type.getType(Object.class);
        List<FieldNode> fields = type.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
                .toList();
        GeneratorAdapter code = new GeneratorAdapter(
                type.visitMethod(Opcodes.ACC_PROTECTED, COMPONENTS, DESCRIPTOR,
                        null, null),
                Opcodes.ACC_PROTECTED, COMPONENTS, DESCRIPTOR);
        code.push(fields.size());
        code.newArray(object);
        for (int i = 0; i < fields.size(); i++) {
            Type kind = Type.getType(fields.get(i).desc);
            code.dup();
            code.push(i);
            code.loadThis();
            code.getField(Type.getObjectType(type.name), fields.get(i).name,
                    kind);
            code.box(kind);
            code.arrayStore(object);
        }
        code.returnValue();
    }
}
