package dev.dice.web.build;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Drops the {@code toString} that the compiler writes for a record. No page
 * shows one, but TeaVM keeps it for each record that has been in a list.
 */
final class RecordTexts implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type,
            ClassHolderTransformerContext context) {
        MethodHolder method =
                type.getMethod(new MethodDescriptor("toString", String.class));
        // The compiler marks its own final, and we never do.
        if (Record.class.getName().equals(type.getParent()) && method != null
                && method.hasModifier(ElementModifier.FINAL)) {
            ProgramEmitter.create(method, context.getHierarchy())
                    .constant("<record>").returnValue();
        }
    }
}
