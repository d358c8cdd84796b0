package dev.dice.cli.io;

/** The families of systems, as far as folders and shells differ. */
public enum OperatingSystem {
    /** Windows. */
    WINDOWS,
    /** Apple's macOS. */
    MAC,
    /** Linux, and any other. */
    UNIX;

    /** Returns the one that the program runs on. */
    public static OperatingSystem current() {
        return named(System.getProperty("os.name"));
    }

    static OperatingSystem named(String name) {
        return name.startsWith("Windows") ? WINDOWS
                : name.startsWith("Mac") ? MAC : UNIX;
    }
}
