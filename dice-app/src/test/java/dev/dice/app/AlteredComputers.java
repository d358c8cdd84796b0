package dev.dice.app;

import dev.dice.app.platform.Computers;
import dev.dice.app.solving.PortableComputers;
import dev.dice.core.Rules;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Computer players of which one method does something else, such as fail. */
public final class AlteredComputers {
    private AlteredComputers() {
    }

    /** Returns the browser's, but for the method of that name. */
    public static Computers of(String name, Function<Object[], Object> answer) {
        Computers usual = new PortableComputers();
        return (Computers) Proxy.newProxyInstance(
                Computers.class.getClassLoader(),
                new Class<?>[] {Computers.class},
                (self, method, values) -> method.getName().equals(name)
                        ? answer.apply(values) : method.invoke(usual, values));
    }

    /** Returns players whose advisor cannot be built. */
    public static Computers withoutAdvice() {
        return of("advisor", values -> {
            throw new IllegalStateException("broken");
        });
    }

    /** Returns players who estimate each game once, which spares much time. */
    public static Computers sharingEstimates() {
        Computers usual = new PortableComputers();
        Map<List<Object>, Object> advisors = new HashMap<>();
        return of("advisor", values -> advisors.computeIfAbsent(
                Arrays.asList(values[0], values[2]),
                key -> usual.advisor((Rules<?, ?>) values[0], (int) values[1],
                        (double[][]) values[2], percent -> { })));
    }
}
