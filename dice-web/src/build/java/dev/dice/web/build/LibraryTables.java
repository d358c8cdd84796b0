package dev.dice.web.build;

import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Points the methods for which TeaVM's library carries large tables, of
 * Unicode and of powers of ten, at {@link BrowserText}.
 */
final class LibraryTables implements ClassHolderTransformer {
    private static final String BUILDER = "java.lang.AbstractStringBuilder";
    private static final Set<String> OF_CHARACTER = Set.of("toLowerCase",
            "toUpperCase", "isDigit", "isLetter", "isLetterOrDigit");

    @Override
    public void transformClass(ClassHolder type,
            ClassHolderTransformerContext context) {
        if (type.getName().equals(Character.class.getName())) {
            for (MethodHolder method : type.getMethods()) {
                if (OF_CHARACTER.contains(method.getName())
                        && method.parameterType(0) == ValueType.INTEGER) {
                    redirect(method, context);
                }
            }
        } else if (type.getName().equals(BUILDER)) {
            redirectDoubles(type, context);
        }
    }

    private static void redirect(MethodHolder method,
            ClassHolderTransformerContext context) {
        ProgramEmitter code =
                ProgramEmitter.create(method, context.getHierarchy());
        code.invoke(BrowserText.class.getName(), method.getName(),
                method.getResultType(), code.var(1, int.class)).returnValue();
    }

    /** Every double that becomes text passes through this one insert. */
    private static void redirectDoubles(ClassHolder type,
            ClassHolderTransformerContext context) {
        ValueType builder = ValueType.object(BUILDER);
        ProgramEmitter code = ProgramEmitter.create(
                type.getMethod(new MethodDescriptor("insert", ValueType.INTEGER,
                        ValueType.DOUBLE, builder)),
                context.getHierarchy());
        ValueEmitter text = code.invoke(BrowserText.class, "format",
                String.class, code.var(2, double.class));
        code.var(0, builder)
                .invokeSpecial("insert", builder, code.var(1, int.class), text)
                .returnValue();
    }
}
