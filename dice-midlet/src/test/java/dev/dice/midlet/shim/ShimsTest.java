package dev.dice.midlet.shim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Each shim answers as the class it stands in for. */
class ShimsTest {
    @Property(seed = "8", tries = 200)
    void arrays(@ForAll int[] values, @ForAll @IntRange(max = 20) int length) {
        assertArrayEquals(Arrays.copyOf(values, length),
                ArraysShim.copyOf(values, length));
        assertEquals(Arrays.hashCode(values), ArraysShim.hashCode(values));
        int[] sorted = values.clone();
        ArraysShim.sort(sorted);
        assertArrayEquals(Arrays.stream(values).sorted().toArray(), sorted);
        assertEquals(Arrays.equals(values, sorted),
                ArraysShim.equals(values, sorted));
    }

    @Property(seed = "9", tries = 200)
    void lists(@ForAll List<Integer> items, @ForAll int sought) {
        ListShim<Object> list = ListStatics.of(items.toArray());
        assertEquals(list, ListStatics.copyOf(list));
        assertEquals(items.hashCode(), list.hashCode());
        assertEquals(items.indexOf(sought), list.indexOf(sought));
        assertThrows(IndexOutOfBoundsException.class,
                () -> list.get(items.size()));
        assertEquals(items.contains(sought), list.contains(sought));
        List<Integer> twice = new ArrayList<>(items);
        assertEquals(twice.addAll(items), list.addAll(list));
        assertEquals(ListStatics.of(twice.toArray()), list);
    }

    @Property(seed = "10", tries = 200)
    void arraysOfDoubles(@ForAll double[] doubles,
            @ForAll @IntRange(max = 20) int length) {
        double[] copy = ArraysShim.copyOf(doubles, length);
        assertArrayEquals(Arrays.copyOf(doubles, length), copy);
        ArraysShim.fill(copy, length);
        assertTrue(Arrays.stream(copy).allMatch(value -> value == length));
    }

    @Property(seed = "11", tries = 200)
    void integers(@ForAll int bits) {
        assertEquals(Integer.bitCount(bits), IntegerStatics.bitCount(bits));
        assertEquals(Integer.numberOfTrailingZeros(bits),
                IntegerStatics.numberOfTrailingZeros(bits));
    }

    @Test
    void optionals() {
        assertEquals("b", OptionalShim.ofNullable(null).orElse("b"));
        assertEquals("a", OptionalShim.of("a").orElse("b"));
        assertThrows(NoSuchElementException.class, OptionalShim.empty()::get);
    }
}
