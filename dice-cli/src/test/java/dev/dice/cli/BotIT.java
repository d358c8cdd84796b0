package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.bot.Scripts;
import dev.dice.core.fixtures.LongRun;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** No bot outlives a run that is cut short. */
@EnabledOnOs(OS.LINUX)
class BotIT {
    @TempDir
    private Path home;

    @Test
    void evenIfTheRunIsKilled() throws Exception {
        stopARunWhoseBotHangs(true);
    }

    @LongRun
    @Test
    void orTerminated() throws Exception {
        stopARunWhoseBotHangs(false);
    }

    private void stopARunWhoseBotHangs(boolean forcibly) throws Exception {
        // The worst moment for a kill is the bot's first.
        Path bot = Scripts.write(home, "trap '' TERM HUP INT; "
                + (forcibly ? "kill -9 $PPID; " : "") + "wait");
        ProcessBuilder builder = new ProcessBuilder(Jar.JAVA, Jar.QUICK, "-jar",
                Jar.PATH, "arena", "mine", "clever", "--threads", "1", "--bot",
                "mine=" + bot, "--bot-timeout", "60");
        builder.environment().put("DICE_HOME", home.toString());
        Process run = builder.start();
        try {
            if (!forcibly) {
                while (Scripts.starts(home).isEmpty()) {
                    assertFalse(run.waitFor(2, TimeUnit.MILLISECONDS));
                }
                run.toHandle().destroy();
            }
            assertTrue(run.waitFor(1, TimeUnit.MINUTES));
        } finally {
            run.destroyForcibly();
        }
        Scripts.checkAllEnded(home);
    }
}
