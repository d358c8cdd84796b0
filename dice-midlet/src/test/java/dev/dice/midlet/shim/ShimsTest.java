package dev.dice.midlet.shim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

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
        assertEquals(Integer.bitCount(sought), IntegerStatics.bitCount(sought));
    }

    @Test
    void optionals() {
        assertEquals("a", OptionalShim.of("a").orElse("b"));
        assertThrows(NoSuchElementException.class, OptionalShim.empty()::get);
    }
}
