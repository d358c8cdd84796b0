package dev.dice.midlet.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldingTest {
    @TempDir
    private Path folder;

    /** Each row says how many of the sample's nested types stay unfolded. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            records of one shape differ | 0 | \
                record A(int n) { } record B(int n) { } | \
                new A(1).equals(new A(1)) && !new A(1).equals(new B(1)) && \
                !new A(1).equals(null) && new B(2).hashCode() == new \
                B(2).hashCode()
            instanceof tells kinds apart | 0 | \
                static class A { } static class B { } Object a = new A(); \
                Object none; | \
                a instanceof A && !(a instanceof B) && !(none instanceof A)
            instanceof tells interfaces apart | 1 | \
                interface I { } static class A implements I { } static class B \
                { } static class C implements I { } static class D { } Object \
                b = new B(); | \
                !(b instanceof I) && (Object) new C() instanceof I
            instanceof tells arrays apart | 2 | \
                static class A { } static class B { } Object a = new A[0]; | \
                !(a instanceof B[])
            calls reach the right kind | 1 | \
                interface F { long f(long n); } static class A { } int two = \
                2; F p = n -> n + two; F q = n -> -n; F r = n -> n * n; | \
                p.f(3) == 5 && q.f(3) == -3 && r.f(3) == 9
            an own method or the inherited | 0 | \
                static class A { public String toString() { return "a"; } } \
                static class B { } | \
                ((Object) new A()).toString().equals("a") && new \
                B().toString().indexOf(64) > 0
            overloads stay apart | 0 | \
                record A() { } record B() { } int f(A a) { return 1; } int f(B \
                b) { return 2; } | \
                f(new A()) == 1 && f(new B()) == 2
            constructors stay apart | 2 | \
                record A() { } record B() { } int n; public Sample() { } \
                Sample(A a) { n = 1; } Sample(B b) { n = 2; } | \
                new Sample(new A()).n == 1 && new Sample(new B()).n == 2
            fields and chained constructors | 0 | \
                static class A { A a; B b; Object o; A(Object p) { o = p; } \
                A() { this(new Object()); a = this; b = new B(); } } static \
                class B { int x = 1; int y = 2; } A a = new A(); | \
                a.a == a && a.b.x == 1 && a.b.y == 2 && a.o != null
            enums keep their constants | 0 | \
                enum E { X, Y } enum G { Z(7); final int n; G(int m) { n = m; \
                } } | \
                E.values().length == 2 && E.Y.ordinal() == 1 && \
                G.Z.toString().equals("Z") && G.values()[0].n == 7
            an initialiser is not run early | 1 | \
                static int n; static class A { static int seen = n; } static \
                class B { } static class C { } { new B(); n = 5; } | \
                A.seen == 5
            getClass tells kinds apart | 1 | \
                static class A { boolean is(Object o) { return getClass() == \
                o.getClass(); } } static class B { } static class C { } | \
                !new A().is(new B())
            """)
    void foldedCodeBehavesAsBefore(String what, int unfolded, String members,
            String claim) throws Exception {
        Map<String, byte[]> files = Folding.fold(
                LoweringTest.lowerSample(folder, members
                        + " public boolean ok() { return " + claim + "; }"),
                "Sample");
        assertEquals(unfolded,
                files.keySet().stream()
                        .filter(name -> name.startsWith("Sample$")).count(),
                what);
        LoweringTest.assertOk(folder, files);
    }
}
