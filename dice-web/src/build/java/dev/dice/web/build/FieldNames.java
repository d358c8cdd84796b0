package dev.dice.web.build;

import java.lang.reflect.Field;
import java.util.List;
import org.teavm.backend.javascript.codegen.DefaultNamingStrategy;
import org.teavm.backend.javascript.codegen.MinifyingAliasProvider;
import org.teavm.backend.javascript.rendering.Renderer;
import org.teavm.backend.javascript.rendering.RenderingContext;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.AbstractRendererListener;

/**
 * Names each field by its place in its object: a, b, c. TeaVM gives every
 * field in the program a name of its own, which leaves gzip little to match.
 */
final class FieldNames extends MinifyingAliasProvider {
    private static final String LETTERS =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private final ClassReaderSource classes;

    private FieldNames(ClassReaderSource classes) {
        super(Integer.MAX_VALUE);
        this.classes = classes;
    }

    /**
     * TeaVM has no setting for its names, so this reaches into two private
     * fields. A release of it that renames them fails the build.
     */
    static final class Installer extends AbstractRendererListener {
        @Override
        public void begin(RenderingManager renderer, BuildTarget target) {
            try {
                RenderingContext context = (RenderingContext) opened(
                        Renderer.class, "context").get(renderer);
                if (context.isMinifying()) {
                    opened(DefaultNamingStrategy.class, "aliasProvider").set(
                            context.getNaming(),
                            new FieldNames(renderer.getClassSource()));
                }
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("TeaVM names fields in a new way.", e);
            }
        }

        private static Field opened(Class<?> type, String name)
                throws NoSuchFieldException {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        }
    }

    @Override
    public String getFieldAlias(FieldReference field) {
        ClassReader owner = classes.get(field.getClassName());
        int place = owner == null ? -1
                : fields(owner).indexOf(field.getFieldName());
        if (place >= 0 && place + inherited(owner) < LETTERS.length()) {
            return String.valueOf(LETTERS.charAt(place + inherited(owner)));
        }
        String name = super.getFieldAlias(field);
        return name.length() > 1 ? name : getFieldAlias(field);
    }

    /** Methods share their names with fields, which have the letters. */
    @Override
    public String getMethodAlias(MethodDescriptor method) {
        String name = super.getMethodAlias(method);
        return name.length() > 1 ? name : getMethodAlias(method);
    }

    private int inherited(ClassReader type) {
        ClassReader parent =
                type.getParent() == null ? null : classes.get(type.getParent());
        return parent == null ? 0 : inherited(parent) + fields(parent).size();
    }

    private static List<String> fields(ClassReader type) {
        return type.getFields().stream()
                .filter(field -> !field.hasModifier(ElementModifier.STATIC))
                .map(FieldReader::getName).toList();
    }
}
