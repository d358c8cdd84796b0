package dev.dice.midlet.platform;

import dev.dice.ai.greed.advisor.PhoneAdvisors.TableSource;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Opens the solved table in the game's own jar. */
public final class JarTables implements TableSource {
    @Override
    public DataInput open(String name) throws IOException {
        InputStream stream = getClass().getResourceAsStream("/" + name);
        if (stream == null) {
            throw new IOException(name + " is missing.");
        }
        return new DataInputStream(stream);
    }
}
