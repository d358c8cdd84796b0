package dev.dice.midlet.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Chooses the classes that share each {@link Host}, and names their parts
 * there.
 */
final class FoldPlan extends Remapper {
    /** An instance has at most twice its own fields, and this many more. */
    private static final int SPARE_FIELDS = 8;
    /** About 32 KB, which is as far as deflate looks back. */
    private static final int MOST_INSTRUCTIONS = 4000;

    private final Map<String, List<ClassNode>> hosts = new TreeMap<>();
    private final Map<String, Place> places = new HashMap<>();

    /** Where a class went. */
    record Place(String host, int kind, ClassNode member) {
    }

    /**
     * Each class joins the first group with room. In order of name, a
     * package's classes meet, and they share most constants.
     */
    FoldPlan(List<ClassNode> program, Foldable foldable) {
        super(Opcodes.ASM9);
        Map<List<String>, List<List<ClassNode>>> families =
                new LinkedHashMap<>();
        program.stream().filter(foldable::test)
                .forEach(type -> join(type, families.computeIfAbsent(
                        foldable.family(type), any -> new ArrayList<>())));
        families.values().stream().flatMap(List::stream)
                .filter(group -> group.size() > 1).forEach(group -> {
                    String host = "Host" + hosts.size();
                    hosts.put(host, group);
                    group.forEach(member -> places.put(member.name,
                            new Place(host, group.indexOf(member), member)));
                });
    }

    private static void join(ClassNode type, List<List<ClassNode>> groups) {
        for (List<ClassNode> group : groups) {
            group.add(type);
            if (fits(group)) {
                return;
            }
            group.remove(type);
        }
        groups.add(new ArrayList<>(List.of(type)));
    }

    private static boolean fits(List<ClassNode> group) {
        Map<String, Long> shared = new HashMap<>();
        for (ClassNode member : group) {
            instanceFields(member)
                    .collect(Collectors.groupingBy(field -> field.desc,
                            Collectors.counting()))
                    .forEach((descriptor, count) -> shared.merge(descriptor,
                            count, Math::max));
        }
        long fields = shared.values().stream().mapToLong(Long::longValue).sum();
        return group.stream()
                .allMatch(member -> fields
                        <= 2 * instanceFields(member).count() + SPARE_FIELDS)
                && group.stream().flatMap(member -> member.methods.stream())
                        .mapToInt(method -> method.instructions.size()).sum()
                        <= MOST_INSTRUCTIONS;
    }

    private static Stream<FieldNode> instanceFields(ClassNode type) {
        return type.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0);
    }

    /** Returns each host's members, by its name. */
    Map<String, List<ClassNode>> hosts() {
        return hosts;
    }

    /** Returns null for a class that is not folded. */
    Place place(String name) {
        return places.get(name);
    }

    @Override
    public String map(String name) {
        return places.containsKey(name) ? place(name).host() : name;
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
        Place place = place(owner);
        if (place == null || place.member().fields.stream()
                .noneMatch(field -> field.name.equals(name))) {
            return name;
        }
        int slot = instanceFields(place.member())
                .filter(field -> mapDesc(field.desc)
                        .equals(mapDesc(descriptor)))
                .map(field -> field.name).toList().indexOf(name);
        return slot < 0 ? name + "$" + place.kind() : "slot" + slot;
    }

    /**
     * A name takes in the types that folding merges, which keeps overloads
     * apart.
     */
    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        String distinct = name.equals("<init>")
                || mapMethodDesc(descriptor).equals(descriptor) ? name
                        : name + descriptor.replaceAll("\\W", "\\$");
        Place place = place(owner);
        return place != null && place.member().methods.stream()
                .anyMatch(method -> method.name.equals(name)
                        && method.desc.equals(descriptor))
                                ? distinct + "$" + Shims.simpleName(owner)
                                        + place.kind()
                                : distinct;
    }
}
