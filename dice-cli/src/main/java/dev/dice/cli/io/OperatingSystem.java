package dev.dice.cli.io;

/** The families of systems, as far as folders and shells differ. */
enum OperatingSystem {
    WINDOWS, MAC, UNIX;

    static OperatingSystem current() {
        return named(System.getProperty("os.name"));
    }

    static OperatingSystem named(String name) {
        return name.startsWith("Windows") ? WINDOWS
                : name.startsWith("Mac") ? MAC : UNIX;
    }
}
