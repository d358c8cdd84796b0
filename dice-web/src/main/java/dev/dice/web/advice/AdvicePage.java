package dev.dice.web.advice;

import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;

/** The advice page. */
public final class AdvicePage implements Page {
    /** Takes the app around it. */
    public AdvicePage(Shell shell) {
    }

    @Override
    public void show(String argument) {
    }
}
